import { Accordion, AccordionItem, ContactForm, Popup, Tab, TabList, TabPanel, Tabs } from 'porchlight/react';
import { useState } from 'react';

const CLASSES = [
  {
    name: 'Taster',
    when: 'Fridays at 7 pm, £45',
    about: 'One evening at the wheel. We fire and glaze your best bowl.',
  },
  {
    name: 'Six weeks',
    when: 'Tuesdays at 7 pm, £210',
    about: 'Centring, pulling, trimming, handles and glazes, a week at a time.',
  },
  {
    name: 'Families',
    when: 'Sundays at 10 am, £30',
    about: 'Pinch pots and clay animals, for children of six and up with an adult.',
  },
];

export function Classes() {
  const [booking, setBooking] = useState<string>();
  return (
    <>
      <section>
        <p className="eyebrow">Classes</p>
        <h1>Six wheels, and no hurry</h1>
        <Tabs defaultValue="Taster">
          <TabList label="Classes">
            {CLASSES.map(({ name }) => (
              <Tab key={name} value={name}>
                {name}
              </Tab>
            ))}
          </TabList>
          {CLASSES.map(({ name, when, about }, at) => (
            <TabPanel key={name} value={name}>
              <div className="split">
                <img src={`/pictures/shelf-${at + 2}.svg`} width={1600} height={1000} alt="" />
                <div>
                  <h2>{name}</h2>
                  <p className="lead">{about}</p>
                  <p>{when}</p>
                  <button type="button" className="button" onClick={() => setBooking(name)}>
                    Ask for a place
                  </button>
                  <noscript>
                    <p>
                      That button needs scripts. <a href="/visit#write">Write to us</a> instead.
                    </p>
                  </noscript>
                </div>
              </div>
            </TabPanel>
          ))}
        </Tabs>
      </section>

      <section className="tinted">
        <h2>Before you come</h2>
        <Accordion>
          <AccordionItem title="What should I wear?">
            Something old, with sleeves that roll up. Clay washes out.
          </AccordionItem>
          <AccordionItem title="When can I collect my pots?">
            After three weeks. They dry, and are then fired twice.
          </AccordionItem>
          <AccordionItem title="Is the studio step-free?">Yes, and one of the wheels suits a wheelchair.</AccordionItem>
        </Accordion>
      </section>

      <Popup
        open={!!booking}
        onClose={() => setBooking(undefined)}
        title="Ask for a place"
        width={440}
        height="auto"
        borderRadius={12}
      >
        <h2>{booking}</h2>
        <ContactForm
          id="booking"
          subject={`A place in: ${booking}`}
          thanks="Thank you. We will write with the next free date."
        >
          <label>
            Name <input name="name" autoComplete="name" required />
          </label>
          <label>
            Email <input name="email" type="email" autoComplete="email" required />
          </label>
          <input type="hidden" name="class" value={booking} />
          <button type="submit">Ask</button>
        </ContactForm>
      </Popup>
    </>
  );
}
