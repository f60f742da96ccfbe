// Keeps the page up to date, and remembers the player's hero. The server sends finished HTML.
// It is written for the old browsers of TVs.
(function () {
  "use strict";

  // The server sends a heartbeat every 4 seconds.
  var SILENCE_MS = 10000;
  var RETRY_MS = 1000;
  var LONGEST_TAP_MS = 2000;
  var root = document.documentElement;
  var view = document.getElementById("view");
  var html = view.innerHTML;
  // The player's hero, by the name that it came into the fight with and by its latest name.
  var firstName = recall("hero-first-name");
  var latestName = recall("hero");
  var source;
  var timer;
  var tapTimer;
  var isTapped = false;
  var hasNews = false;

  // A private window may refuse to store anything.
  function recall(key) {
    try { return localStorage.getItem(key); } catch (refused) { return null; }
  }

  function remember(key, value) {
    try { localStorage.setItem(key, value); } catch (refused) { /* It lasts until a reload. */ }
  }

  function all(selector) {
    return Array.prototype.slice.call(view.querySelectorAll(selector));
  }

  function one(selector) {
    return view.querySelector(selector);
  }

  // The player's hero

  function choose(party) {
    firstName = party ? party.getAttribute("data-first-name") : "";
    latestName = party ? party.getAttribute("data-name") : "";
    remember("hero-first-name", firstName);
    remember("hero", latestName);
  }

  function partyWith(attribute, name) {
    return all(".party").filter(function (party) { return party.getAttribute(attribute) === name; })[0];
  }

  // A hero who was renamed comes into the next fight under the latest name. One who sits a fight
  // out is not forgotten.
  function showOwnHero() {
    var party = partyWith("data-first-name", firstName) || partyWith("data-name", latestName);
    if (party) {
      choose(party);
      party.classList.add("mine");
      one(".you").appendChild(party);
    }
    root.classList.toggle("chosen", Boolean(party));
    var isCalled = Boolean(one(".mine .cue.now"));
    if (isCalled && !root.classList.contains("called") && navigator.vibrate) navigator.vibrate(150);
    root.classList.toggle("called", isCalled);
  }

  // Fitting a TV, which nobody scrolls

  function overflows(box) {
    return box.scrollHeight > box.clientHeight + 1;
  }

  function shrinkToFit(box, least) {
    for (var percent = 100; percent >= least; percent -= 5) {
      box.style.fontSize = percent + "%";
      if (!overflows(box)) return;
    }
  }

  // Hides rows from the end until the rest fit, and tells `counted` how many fighters are left out.
  function leaveOut(rows, box, counted) {
    var count = 0;
    while (rows.length > 0 && overflows(box)) {
      var row = rows.pop();
      row.hidden = true;
      count += Number(row.getAttribute("data-count"));
      if (counted) counted(count);
    }
  }

  function fit() {
    // Someone who has chosen a hero or opened a card is at the controls.
    root.classList.toggle("unattended", !one(".mine") && !one("[open]"));
    var heroes = one(".heroes");
    var rest = one(".rest");
    var more = one(".more");
    if (!heroes) return;
    heroes.style.fontSize = rest.style.fontSize = "";
    all(".rest li, .story").forEach(function (row) { row.hidden = row === more; });
    root.classList.remove("crowded");
    if (getComputedStyle(rest).overflowY !== "hidden") return;
    leaveOut(all(".story li"), rest);
    all(".story").forEach(function (story) { story.hidden = !one(".story li:not([hidden])"); });
    if (overflows(heroes) || overflows(rest)) root.classList.add("crowded");
    shrinkToFit(heroes, 30);
    shrinkToFit(rest, 70);
    // Those with names of their own are the last to go.
    var rows = all(".foe:not(.acting):not(.numbered)").concat(all(".foe.numbered:not(.acting)"));
    leaveOut(rows, rest, function (count) {
      more.hidden = false;
      more.textContent = more.getAttribute("data-text").replace("#", count);
    });
  }

  // Drawing

  // Open cards stay open, and each bar slides from where it was.
  function draw() {
    var before = Object.create(null);
    all(".hero").forEach(function (card) {
      before[card.getAttribute("data-first-name")] = {
        isOpen: card.open,
        hasFocus: card.contains(document.activeElement),
        width: card.querySelector(".bar i").style.width
      };
    });
    view.innerHTML = html;
    hasNews = false;
    showOwnHero();
    var cards = all(".hero").filter(function (card) { return before[card.getAttribute("data-first-name")]; });
    // All are opened before anything is measured: a page that is briefly shorter loses its scroll.
    cards.forEach(function (card) { card.open = before[card.getAttribute("data-first-name")].isOpen; });
    cards.forEach(function (card) {
      var old = before[card.getAttribute("data-first-name")];
      if (old.hasFocus) card.querySelector("summary").focus({ preventScroll: true });
      var bar = card.querySelector(".bar i");
      var width = bar.style.width;
      bar.style.width = old.width;
      bar.getBoundingClientRect();
      bar.style.width = width;
    });
    fit();
  }

  // Drawing replaces what is under the finger, and the browser then drops the tap. So news waits.
  function drawNews() {
    if (hasNews && !isTapped) draw();
  }

  function endTapAfter(delay) {
    clearTimeout(tapTimer);
    tapTimer = setTimeout(function () {
      isTapped = false;
      drawNews();
    }, delay);
  }

  function setTheme(theme) {
    root.setAttribute("data-theme", theme);
    remember("theme", theme);
  }

  function isLight() {
    var theme = root.getAttribute("data-theme");
    return theme ? theme === "light" : matchMedia("(prefers-color-scheme: light)").matches;
  }

  // The connection

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function disconnect() {
    clearTimeout(timer);
    if (source) source.close();
  }

  function heard() {
    root.removeAttribute("data-link");
    after(SILENCE_MS, lost);
  }

  function lost() {
    disconnect();
    if (!root.hasAttribute("data-link")) root.setAttribute("data-link", "lost");
    after(RETRY_MS, connect);
  }

  // An event source does not tell why it has failed, so a plain request asks whether the laptop
  // is there and no longer knows this link.
  function failed() {
    lost();
    var request = new XMLHttpRequest();
    request.open("HEAD", "page.js");
    request.timeout = SILENCE_MS;
    request.onload = function () {
      if (request.status !== 404) return;
      disconnect();
      root.setAttribute("data-link", "outdated");
    };
    request.send();
  }

  // A browser keeps only six connections to one address, so a hidden tab holds none. Coming back
  // also replaces a connection that died while the phone slept.
  function connect() {
    disconnect();
    if (document.hidden) return;
    source = new EventSource("events");
    source.onmessage = function (event) {
      heard();
      html = event.data;
      hasNews = true;
      drawNews();
    };
    source.addEventListener("heartbeat", heard);
    source.onerror = failed;
    after(SILENCE_MS, lost);
  }

  view.addEventListener("click", function (event) {
    var button = event.target.closest("button");
    if (!button) return;
    if (button.matches(".theme")) return setTheme(isLight() ? "dark" : "light");
    choose(button.matches(".claim") ? button.closest(".party") : null);
    draw();
    scrollTo(0, 0);
  });
  view.addEventListener("pointerdown", function () {
    isTapped = true;
    endTapAfter(LONGEST_TAP_MS);
  });
  // A card opens only after its click has been heard, so even here the end is put off.
  ["click", "pointercancel"].forEach(function (kind) {
    view.addEventListener(kind, function () { endTapAfter(0); });
  });
  // The event does not bubble, so it is caught on its way down.
  view.addEventListener("toggle", fit, true);
  window.addEventListener("resize", fit);
  document.addEventListener("visibilitychange", connect);

  if (recall("theme")) setTheme(recall("theme"));
  root.classList.add("live");
  draw();
  if (one(".mine")) one(".mine .hero").open = true;
  connect();
})();
