import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { isPushService } from '../../../host/features/push/known-services';

const test = suite('push services');

test('the browsers’ services are known', () => {
  const hosts = [
    'fcm.googleapis.com',
    'jmt17.google.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'db5.notify.windows.com',
  ];
  for (const host of hosts) assert.ok(isPushService(`https://${host}/abc`, []), host);
});

test('look-alikes are not, and an extra service must match as a whole origin', () => {
  const endpoints = [
    'http://fcm.googleapis.com/abc',
    'https://fcm.googleapis.com:8443/abc',
    'https://fcm.googleapis.com.example.test/abc',
    'https://name@fcm.googleapis.com/abc',
    'blob:https://fcm.googleapis.com/abc',
    'https://push.example.test:444/abc',
    'https://www.google.com/abc',
    'no address',
  ];
  for (const endpoint of endpoints) assert.not(isPushService(endpoint, ['https://push.example.test']), endpoint);
  assert.ok(isPushService('https://push.example.test/abc', ['https://push.example.test']));
});

test.run();
