import { Drawer, NotificationBar, Popup } from 'porchlight/react';
import { createContext, useContext, useState } from 'react';
import * as assert from 'uvu/assert';
import { find, findAll, named, press, pressKey, render, settle, until } from './support';

const Colour = createContext('none');
const Shade = () => <output>{useContext(Colour)}</output>;
const isLocked = () => [document.body, document.documentElement].some(({ style }) => style.overflowY === 'hidden');
const drawerState = () => find('.porchlight-drawer').dataset.state;

function Opener({ name, children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {name}
      </button>
      <Popup open={isOpen} title={name} onClose={() => setOpen(false)}>
        {children}
      </Popup>
    </>
  );
}

export const overlays = {
  async 'a drawer opens by its trigger, keeps its context, and closes in every way'() {
    const heard = [];
    await render(
      <Colour.Provider value="teal">
        <Drawer label="Pages" trigger="Menu" onOpenChange={(open) => heard.push(open)}>
          <Shade />
          <a href="#team">Team</a>
        </Drawer>
      </Colour.Provider>,
    );
    const ways = [
      () => pressKey('Escape'),
      () => press('Close'),
      () => press('Team'),
      () => settle(() => find('.porchlight-drawer-overlay').click()),
    ];
    for (const close of ways) {
      await press('Menu');
      assert.equal([drawerState(), isLocked(), document.activeElement.role], ['open', true, 'dialog']);
      await close();
      assert.equal([drawerState(), isLocked(), document.activeElement.textContent], ['closed', false, 'Menu']);
    }
    assert.equal(
      heard,
      ways.flatMap(() => [true, false]),
    );
    assert.is(find('[inert] output').textContent, 'teal');
  },

  async 'a controlled drawer stays as its parent says, and lets the page go when it leaves'() {
    const heard = [];
    const update = await render(<Drawer label="Pages" open onOpenChange={(open) => heard.push(open)} />);
    await pressKey('Escape');
    assert.equal([drawerState(), heard], ['open', [false]]);
    await update(null);
    assert.not(isLocked());
  },

  async 'a popup over a drawer is the first to close, and hands the focus back'() {
    await render(
      <Drawer label="Pages" defaultOpen>
        <Opener name="Offer">
          {/* biome-ignore lint/a11y/noAutofocus: it must not be taken for the opener */}
          <input autoFocus />
        </Opener>
      </Drawer>,
    );
    named('Offer').focus();
    await press('Offer');
    assert.ok(find('#dmPopup').contains(document.activeElement));
    await pressKey('Escape');
    assert.equal([!!find('#dmPopup'), drawerState(), document.activeElement.textContent], [false, 'open', 'Offer']);
  },

  async "one popup or bar takes another's place"() {
    const closed = [];
    const bar = (name) => (
      <NotificationBar key={name} onClose={() => closed.push(name)}>
        {name}
      </NotificationBar>
    );
    const page = (...bars) => [<Opener key="a" name="A" />, <Opener key="b" name="B" />, ...bars.map(bar)];
    const messages = () =>
      findAll('.notification-message')
        .map(({ textContent }) => textContent)
        .join();
    const update = await render(page('First'));
    await until(() => messages() === 'First');
    await update(page('First', 'Second'));
    await until(() => messages() === 'Second');
    await press('Dismiss');
    assert.equal([messages(), closed], ['', ['First', 'Second']]);

    await press('A');
    await press('B');
    assert.equal(
      findAll('[role=dialog]').map((dialog) => dialog.getAttribute('aria-label')),
      ['B'],
    );
  },
};
