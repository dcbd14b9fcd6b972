// Takes the place of a booking service's script, so that the demo works offline.
window.StandInBookings = {
  open() {
    const content = document.createElement('p');
    content.className = 'stand-in';
    content.textContent = 'On a real site, the booking service would open its calendar here.';
    return porchlight.open('popup', { content, title: 'Book a table', width: 420, height: 200 });
  },
};
