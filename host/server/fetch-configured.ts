import querystring from 'node:querystring';

/**
 * Fetches an address from the config. Its `user:password@` goes as Basic authentication, since `fetch` would refuse
 * the address, and quote it in the error. A redirect to another origin does not get the password.
 */
export function fetchConfigured(address: string, request: RequestInit): Promise<Response> {
  const url = new URL(address);
  const headers = new Headers(request.headers);
  if (url.username || url.password) {
    // Unlike `decodeURIComponent`, this takes a password with a bare % in it.
    const login = querystring.unescape(`${url.username}:${url.password}`);
    headers.set('Authorization', `Basic ${Buffer.from(login).toString('base64')}`);
  }
  url.username = '';
  url.password = '';
  return fetch(url, { ...request, headers });
}
