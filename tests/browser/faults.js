// All that is wrong with the page's layout as it stands, in words.
(() => {
  const faults = [];
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const isShown = (element) => element.checkVisibility();
  const boxesOf = (node, from, to) => {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()];
  };
  const isWithin = (box, outer) =>
    box.left >= outer.left - 1 && box.right <= outer.right + 1 &&
    box.top >= outer.top - 3 && box.bottom <= outer.bottom + 3;
  const isInView = (element, box) => {
    const onTop = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    return isWithin(box, { left: 0, top: 0, right: width, bottom: height }) && element.contains(onTop);
  };

  const isTv = height > 1000;
  if (document.documentElement.scrollWidth > width) faults.push("it scrolls sideways");
  if (isTv && document.documentElement.scrollHeight > height) faults.push("the TV scrolls");

  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  let lastOfLatest;
  for (let node; (node = texts.nextNode()); ) {
    const parent = node.parentElement;
    if (!isShown(parent)) continue;
    const latest = parent.closest(".latest");
    const frame = parent.closest(".own, summary, .fact, li, .call, header, main");
    const size = parseFloat(getComputedStyle(parent).fontSize);
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const boxes = boxesOf(node, index, index + word.length);
      if (boxes.length > 1) faults.push(`"${word}" is broken`);
      if (size < (isTv ? 16 : 12)) faults.push(`"${word}" is in ${size} px`);
      if (latest) lastOfLatest = boxes[0];
      else if (!isWithin(boxes[0], frame.getBoundingClientRect())) faults.push(`"${word}" overflows`);
      else if (isTv && !isInView(frame, boxes[0])) faults.push(`"${word}" is out of view`);
    }
  }

  if (scrollY === 0 && !(lastOfLatest && isInView(document.querySelector(".latest"), lastOfLatest))) {
    faults.push("the latest event is out of view");
  }
  const ownHp = document.querySelector(".mine .own .hp");
  if (ownHp && !isInView(ownHp, ownHp.getBoundingClientRect())) faults.push("own hit points are out of view");
  return [...new Set(faults)];
})()
