// Lists the texts and labels that still have Latin words, apart from those that people typed.
(typed) => {
  const LEFT_OUT =
    "script, noscript, textarea, code, .badge, .series, .photo svg, #language option";
  const known = new RegExp(`(${typed.join("|")})( and( others)?)?|\\b(Golf|UTC|UTF|LE|BE)\\b`, "g");
  const found = new Set();
  const check = (text) => /[A-Za-z]{2}/.test(text.replace(known, "")) && found.add(text.trim());
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest(LEFT_OUT)) check(walker.currentNode.data);
  for (const name of ["aria-label", "placeholder", "title", "alt", "label", "data-note"])
    for (const element of document.querySelectorAll(`[${name}]`)) check(element.getAttribute(name));
  return [...found];
};
