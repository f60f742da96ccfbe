// Keeps the page up to date, and remembers the player's hero. The server sends finished HTML.
// It is written for the old browsers of TVs.
(function () {
  "use strict";

  // The server sends a heartbeat every 4 seconds.
  var SILENCE_MS = 10000;
  var RETRY_MS = 1000;
  var root = document.documentElement;
  var view = document.getElementById("view");
  var hero = recall("hero");
  var source;
  var timer;

  // A private window may refuse to store anything.
  function recall(key) {
    try { return localStorage.getItem(key); } catch (refused) { return null; }
  }

  function remember(key, value) {
    try { localStorage.setItem(key, value); } catch (refused) { /* It lasts until a reload. */ }
  }

  function each(selector, visit) {
    Array.prototype.forEach.call(view.querySelectorAll(selector), visit);
  }

  function nameOf(element) {
    return element.getAttribute("data-name");
  }

  function markHero() {
    each("[data-name]", function (element) {
      element.classList.toggle("mine", nameOf(element) === hero);
    });
    root.classList.toggle("chosen", view.querySelector(".hero.mine") !== null);
    var isCalled = view.querySelector(".cue.now.mine") !== null;
    if (isCalled && !root.classList.contains("called") && navigator.vibrate) navigator.vibrate(150);
    root.classList.toggle("called", isCalled);
  }

  // Nobody scrolls a TV, so its letters shrink until every hero is in view. Only the TV's
  // styles use the zoom, and an open card means that somebody is at the controls.
  function fitHeroes() {
    var heroes = view.querySelector(".heroes .list");
    if (!heroes || heroes.querySelector("[open]")) return;
    for (var zoom = 100; zoom >= 40; zoom -= 5) {
      root.style.setProperty("--zoom", zoom / 100);
      if (heroes.offsetTop + heroes.offsetHeight + 16 < innerHeight) return;
    }
  }

  function choose(name) {
    hero = name;
    remember("hero", name);
    markHero();
  }

  // Open cards stay open, and each bar slides from where it was.
  function show(html) {
    var before = Object.create(null);
    each(".hero", function (card) {
      before[nameOf(card)] = {
        isOpen: card.open,
        hasFocus: card.contains(document.activeElement),
        width: card.querySelector(".bar i").style.width
      };
    });
    view.innerHTML = html;
    each(".hero", function (card) {
      var old = before[nameOf(card)];
      if (!old) return;
      card.open = old.isOpen;
      if (old.hasFocus) card.querySelector("summary").focus({ preventScroll: true });
      var bar = card.querySelector(".bar i");
      var width = bar.style.width;
      bar.style.width = old.width;
      bar.getBoundingClientRect();
      bar.style.width = width;
    });
    markHero();
    fitHeroes();
  }

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function heard() {
    root.classList.remove("offline");
    after(SILENCE_MS, lost);
  }

  function lost() {
    source.close();
    root.classList.add("offline");
    after(RETRY_MS, connect);
  }

  function connect() {
    if (source) source.close();
    source = new EventSource("events");
    source.onmessage = function (event) { heard(); show(event.data); };
    source.addEventListener("heartbeat", heard);
    source.onerror = lost;
    after(SILENCE_MS, lost);
  }

  function setTheme(theme) {
    root.setAttribute("data-theme", theme);
    remember("theme", theme);
  }

  function isLight() {
    var theme = root.getAttribute("data-theme");
    return theme ? theme === "light" : matchMedia("(prefers-color-scheme: light)").matches;
  }

  view.addEventListener("click", function (event) {
    var target = event.target;
    var card = target.closest(".hero:not(.helper)");
    if (target.closest(".theme")) setTheme(isLight() ? "dark" : "light");
    else if (target.closest(".disown")) choose("");
    else if (card && (target.closest(".claim") || !root.classList.contains("chosen"))) {
      choose(nameOf(card));
    }
  });

  // A phone that has slept may hold a dead connection without knowing.
  document.addEventListener("visibilitychange", function () {
    if (!document.hidden) connect();
  });

  window.addEventListener("resize", fitHeroes);

  if (recall("theme")) setTheme(recall("theme"));
  root.classList.add("live");
  markHero();
  connect();
})();
