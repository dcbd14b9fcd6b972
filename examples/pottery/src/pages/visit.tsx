import { ContactForm, MapView } from 'porchlight/react';
import { useState } from 'react';

const STUDIO = { lat: 51.4545, lng: -2.5879, title: 'Wren Lane Pottery', address: '1 Wren Lane' };
const LONGEST_MESSAGE = 600;

export function Visit() {
  const [message, setMessage] = useState('');
  return (
    <>
      <section className="split">
        <div>
          <p className="eyebrow">Visit</p>
          <h1>The green door on Wren Lane</h1>
          <p className="lead">The shop is open from Wednesday to Saturday, 10 am to 5 pm.</p>
        </div>
        <MapView className="map" center={STUDIO} zoom={15} markers={[STUDIO]} />
      </section>

      <section className="tinted split" id="write">
        <div>
          <h2>Write to us</h2>
          <p className="lead">Ask about a class or an order. What you type is kept until it has been sent.</p>
        </div>
        <ContactForm id="enquiry" aria-label="Enquiry" subject="An enquiry from the website">
          <label>
            Name <input name="name" autoComplete="name" required />
          </label>
          <label>
            Email <input name="email" type="email" autoComplete="email" required />
          </label>
          <label htmlFor="message">Message</label>
          <textarea
            id="message"
            name="message"
            rows={5}
            maxLength={LONGEST_MESSAGE}
            required
            value={message}
            onChange={(event) => setMessage(event.target.value)}
          />
          <small>{LONGEST_MESSAGE - message.length} characters left</small>
          <label>
            A sketch or photo, if you have one <input name="sketch" type="file" accept="image/*" />
          </label>
          <button type="submit">Send</button>
        </ContactForm>
      </section>
    </>
  );
}
