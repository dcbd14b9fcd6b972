/** Runs in the page. Most of a visit's time would go on painting frames that nobody sees. A clear page is still laid out. */
export function setPainting(isOn: boolean) {
  const own = window as { porchlightVeil?: CSSStyleSheet };
  if (!own.porchlightVeil) document.adoptedStyleSheets.push((own.porchlightVeil = new CSSStyleSheet()));
  own.porchlightVeil.replaceSync(isOn ? '' : ':root{opacity:0!important;transition:none!important}');
}
