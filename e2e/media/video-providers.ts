// Stand-ins for the three players. Each shows its state as its title, and starts when a test calls `begin()`.

function youTubePlayer() {
  let isHeard = false;
  let greetings = 0;
  const send = (message) => isHeard && parent.postMessage(JSON.stringify(message), '*');
  const set = (title, playerState) => {
    document.title = title;
    send({ event: 'infoDelivery', info: { playerState } });
  };
  window.begin = () => set('playing', 1);
  window.fail = () => send({ event: 'onError', info: 150 });
  addEventListener('message', ({ data }) => {
    const { event, func } = JSON.parse(data);
    // The real player misses greetings while it starts.
    if (event === 'listening' && location.search.includes('enablejsapi=1') && ++greetings === 2) {
      isHeard = true;
      send({ event: 'onReady' });
      document.title = 'ready';
    }
    if (func === 'pauseVideo') set('paused', 2);
    if (func === 'playVideo' && document.title === 'paused') begin();
  });
}

function vimeoPlayer() {
  const wanted = new Set();
  const emit = (event, data) => wanted.has(event) && parent.postMessage({ event, data }, '*');
  window.begin = () => {
    document.title = 'playing';
    emit('play');
  };
  window.fail = () => emit('error', { name: 'PrivacyError', message: 'The video is private' });
  addEventListener('message', ({ data: { method, value } }) => {
    if (method === 'ping') parent.postMessage(JSON.stringify({ method }), '*');
    if (method === 'addEventListener' && wanted.add(value) && value === 'error') document.title = 'ready';
    if (method === 'pause') document.title = 'paused';
    if (method === 'play' && document.title === 'paused') begin();
  });
}

function dailymotionLibrary() {
  const events = { VIDEO_PLAYING: 'playing', VIDEO_END: 'end', PLAYER_ERROR: 'error' };
  async function createPlayer(id, { video, params }) {
    const frame = document.createElement('iframe');
    frame.src = `https://geo.dailymotion.com/player/x1abc.html?${new URLSearchParams({ video, ...params })}`;
    document.getElementById(id).append(frame);
    await new Promise((loaded) => (frame.onload = loaded));
    const call = (method) => (value) => frame.contentWindow?.postMessage({ method, value }, '*');
    return {
      on: (name, listener) =>
        addEventListener('message', ({ data }) => frame.isConnected && data === name && listener()),
      play: call('play'),
      pause: call('pause'),
      setVolume: call('setVolume'),
      destroy: () => frame.remove(),
    };
  }
  window.dailymotion = { events, createPlayer };
}

function dailymotionPlayer() {
  window.begin = () => {
    document.title = 'playing';
    parent.postMessage('playing', '*');
  };
  window.fail = () => parent.postMessage('error', '*');
  addEventListener('message', ({ data: { method, value } }) => {
    if (method === 'setVolume' && value === 0) document.title = 'ready';
    if (method === 'pause') document.title = 'paused';
    if (method === 'play' && document.title === 'paused') begin();
  });
}

/** Answers for the providers inside the browser, so that no request leaves it. Like them, it insists on a referrer. */
export async function standInForProviders(page) {
  const serve = (pattern, player) =>
    page.route(pattern, (route) =>
      route.request().headers().referer
        ? route.fulfill({ contentType: 'text/html', body: `<script>(${player})()</script>` })
        : route.fulfill({ status: 403 }),
    );
  await serve(/^https:\/\/www\.youtube(-nocookie)?\.com\/embed\//, youTubePlayer);
  await serve('https://player.vimeo.com/video/*', vimeoPlayer);
  await serve('https://geo.dailymotion.com/player/*', dailymotionPlayer);
  await page.route('https://geo.dailymotion.com/libs/player/x1abc.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `(${dailymotionLibrary})()` }),
  );
}
