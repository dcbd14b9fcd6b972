// Takes the place of Ecwid's script, so that the demo has a shop with no account and no network.
{
  const event = () => {
    const listeners = [];
    return {
      add: (listener) => listeners.push(listener),
      fire(value) {
        for (const listener of listeners) listener(value);
      },
    };
  };
  const cart = { productsQuantity: 0 };

  /** The products are the ones that the page lists for visitors without scripts. */
  const drawCatalogue = (holder) => {
    const products = holder.parentElement.firstElementChild.cloneNode(true);
    products.removeAttribute('style');
    for (const card of products.children) {
      const button = Object.assign(document.createElement('button'), { className: 'button quiet' });
      button.textContent = 'Add to cart';
      button.onclick = () => {
        cart.productsQuantity++;
        Ecwid.OnCartChanged.fire(cart);
      };
      card.append(button);
    }
    holder.replaceChildren(products);
  };

  window.Ecwid = {
    OnAPILoaded: { add: (listener) => listener() },
    OnPageLoaded: event(),
    OnCartChanged: event(),
    OnOrderPlaced: event(),
    destroy() {},
    openPage() {
      const content = Object.assign(document.createElement('p'), { className: 'stand-in' });
      content.textContent = `Pots in your cart: ${cart.productsQuantity}. On a real site, Ecwid would open its checkout here.`;
      porchlight.open('popup', { content, title: 'Cart', width: 420, height: 200 });
    },
  };

  window.ecwid_onBodyDone = () => {
    for (const { id, widgetType } of _xnext_initialization_scripts) {
      if (widgetType === 'ProductBrowser') drawCatalogue(document.getElementById(id));
    }
  };
  ecwid_onBodyDone();
}
