/**
 * Tells a browser that is too old for the pages so. This is a classic script in ES5, and styles its
 * own notice, since such a browser may be unable to parse the modules or the style sheets.
 */

(function () {
  var ADVICE =
    "It needs an iPhone or iPad with iOS 16.5, or Safari 16.5, Chrome 117, Edge 117 or" +
    " Firefox 121, or anything newer. Update this device or its browser, or use another.";

  /** Each of these is the last that one of those browsers gained, of all that the pages need. */
  var NEEDS = ["selector(&)", "selector(:has(a))", "(grid-template-columns: subgrid)"];

  /** @param {string} condition */
  function isSupported(condition) {
    return typeof CSS !== "undefined" && CSS.supports(condition);
  }

  /** @type {(parent: Element, tag: string, style: string, text: string) => HTMLElement} */
  function add(parent, tag, style, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.style.cssText = style;
    element.textContent = text;
    return element;
  }

  // On the static site, the shell round the page has said it already.
  if (NEEDS.every(isSupported) || window.frameElement) return;
  var cover = "position: fixed; z-index: 99; top: 0; right: 0; bottom: 0; left: 0; overflow: auto;";
  var look = "padding: 10vh 8vw; background: #0b0c12; color: #f6eedc; font: 18px/1.4 sans-serif";
  var notice = add(document.body, "div", cover + look, "");
  notice.setAttribute("role", "alert");
  add(notice, "h1", "font-size: 26px", "This browser is too old for Shamble");
  add(notice, "p", "margin: 16px 0; max-width: 32em", ADVICE);
  add(notice, "button", "padding: 10px 16px; font: inherit", "Try it anyway").onclick =
    function () {
      document.body.removeChild(notice);
    };
})();
