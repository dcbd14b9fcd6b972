// Playwright drives only its own build of Firefox. Puppeteer drives the one that visitors have.
import which from 'which';

const executablePath = ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

const onlyThrough = (port) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.allow_hijacking_localhost': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  // Name look-ups and these probes would go around a proxy.
  'network.dns.native-is-localhost': true,
  'network.dns.native_https_query': false,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
});

export const firefox = {
  name: 'Firefox',
  missing: !executablePath && 'firefox-esr',

  async launch(proxyPort, onClose) {
    const { launch } = await import('puppeteer-core');
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      timeout: 120_000,
      extraPrefsFirefox: {
        ...onlyThrough(proxyPort),
        // A headless Firefox says that it has no mouse. These bits are "fine" and "can hover".
        'ui.primaryPointerCapabilities': 6,
        'ui.allPointerCapabilities': 6,
      },
    });
    onClose(() => browser.close());
    const [page] = await browser.pages();
    return {
      goto: (url) => page.goto(url),
      resize: (width, height) => page.setViewport({ width, height }),
      evaluate: (expression) => page.evaluate(expression),
      moveMouse: (x, y) => page.mouse.move(x, y),
      click: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      press: (key) => page.keyboard.press(key),
    };
  },
};
