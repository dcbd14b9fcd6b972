import { Accordion, AccordionItem, Countdown, Slider, Tab, TabList, TabPanel, Tabs } from 'porchlight/react';
import * as assert from 'uvu/assert';
import { expectComplaint, find, findAll, named, press, pressKey, render } from './support';

const slides = (...names) => names.map((name) => <p key={name}>{name}</p>);
const slidesInView = () => findAll('.porchlight-slide:not([inert])').map(({ textContent }) => textContent);
const expanded = () => findAll('[aria-expanded=true]').map(({ textContent }) => textContent);
const shownPanel = () => find('[role=tabpanel][data-state=active]').textContent;

const items = ['a', 'b'].map((name) => (
  <AccordionItem key={name} value={name} title={name}>
    {name}
  </AccordionItem>
));

const tabs = (props) => (
  <Tabs {...props}>
    <TabList label="Letters">
      {['a', 'b', 'c d', 'e'].map((name) => (
        <Tab key={name} value={name} disabled={name === 'b'}>
          {name}
        </Tab>
      ))}
    </TabList>
    {['a', 'b', 'c d', 'e'].map((name) => (
      <TabPanel key={name} value={name}>
        {name}
      </TabPanel>
    ))}
  </Tabs>
);

export const state = {
  async 'a slider keeps its own place, tells of each change once, and follows its children'() {
    const heard = [];
    const slider = (...names) => (
      <Slider label="Offers" defaultIndex={1} duration={0} onIndexChange={(index) => heard.push(index)}>
        {slides(...names)}
      </Slider>
    );
    const update = await render(slider('a', 'b', 'c'));
    assert.equal(slidesInView(), ['b']);
    await press('Next slide');
    await update(slider('a', 'b', 'c', 'd'));
    assert.equal(slidesInView(), ['c']);
    await press('Slide 4 of 4');
    await update(slider('a', 'b'));
    assert.equal([slidesInView(), heard], [['b'], [2, 3, 1]]);
  },

  async 'a controlled slider shows what its parent says, and nothing else'() {
    const heard = [];
    const slider = (index) => (
      <Slider label="Offers" index={index} perView={2} duration={0} onIndexChange={(next) => heard.push(next)}>
        {slides('a', 'b', 'c', 'd')}
      </Slider>
    );
    const update = await render(slider(0));
    await press('Next slide');
    assert.equal([slidesInView(), heard], [['a', 'b'], [1]]);
    await update(slider(2));
    assert.equal([slidesInView(), heard], [['c', 'd'], [1]]);
  },

  async 'an accordion opens one item, or several, or what its parent says'() {
    const update = await render(<Accordion defaultValue={['a']}>{items}</Accordion>);
    await press('b');
    assert.equal(expanded(), ['b']);
    await update(<Accordion multiple>{items}</Accordion>);
    await press('a');
    assert.equal(expanded(), ['a', 'b']);

    const heard = [];
    await update(
      <Accordion key="controlled" value={['a']} onValueChange={(value) => heard.push(value)}>
        {items}
      </Accordion>,
    );
    await press('a');
    assert.equal([expanded(), heard], [['a'], [[]]]);
  },

  async 'the arrow keys go round the tabs, past one that is disabled'() {
    await render(tabs({ defaultValue: 'a' }));
    named('a').focus();
    const seen = [];
    for (const key of ['ArrowRight', 'End', 'ArrowRight', 'ArrowLeft']) {
      await pressKey(key);
      seen.push(shownPanel());
      assert.is(
        document.getElementById(document.activeElement.getAttribute('aria-controls')).textContent,
        shownPanel(),
      );
    }
    assert.equal(seen, ['c d', 'e', 'a', 'e']);
  },

  async 'a countdown that is over says so, and starts again for a later date'() {
    let ends = 0;
    const countdown = (date) => (
      <Countdown date={date} onEnd={() => ends++}>
        Open
      </Countdown>
    );
    const update = await render(countdown('2999-01-01'));
    assert.match(find('[role=timer]').textContent, /^\d{6} days\d\d hours/);
    await update(countdown('2020-01-01'));
    assert.equal([find('.dmCountdown').textContent, ends], ['Open', 1]);
    await update(countdown('2999-01-01'));
    assert.ok(find('[role=timer]'));
  },

  async 'misuse of controlled state is warned of'({ complaints }) {
    const update = await render(tabs({ value: 'a' }));
    expectComplaint(complaints, /Tabs' `value` is given with no handler/);
    await update(tabs({ defaultValue: 'a' }));
    expectComplaint(complaints, /changed between controlled and uncontrolled/);
  },
};
