/** Runs in the page in place of Ecwid's script, and follows its documented late loading and events. */
function ecwid() {
  if (!window.ecwid_script_defer || !window.ecwid_dynamic_widgets) throw new Error('Ecwid was not told to wait');
  const event = () => {
    const listeners = [];
    return {
      add: (listener) => listeners.push(listener),
      fire: (value) => listeners.map((listener) => listener(value)),
    };
  };
  let quantity = Number(sessionStorage.quantity ?? 0);
  const reportCart = () =>
    Ecwid.OnCartChanged.fire({ productsQuantity: quantity, items: [{ quantity, product: { id: 1 } }] });
  const start = () =>
    setTimeout(() => {
      Ecwid.OnAPILoaded.fire();
      reportCart();
    }, 20);

  window.calls = [];
  window.Ecwid = {
    OnAPILoaded: event(),
    OnPageLoaded: event(),
    OnCartChanged: event(),
    OnOrderPlaced: event(),
    Cart: {
      addProduct() {
        sessionStorage.quantity = ++quantity;
        reportCart();
      },
    },
    init: start,
    openPage: (page) => calls.push(`open ${page}`),
    destroy: () => calls.push('destroy'),
  };
  window.ecwid_onBodyDone = () => {
    calls.push('draw');
    for (const { id, widgetType } of _xnext_initialization_scripts)
      document.getElementById(id).textContent = widgetType;
    start();
  };
  if (_xnext_initialization_scripts.length) ecwid_onBodyDone();
}

export const ECWID_SCRIPT = `(${ecwid})()`;
