import type { MailConfig } from '../config/schema';
import type { Secrets } from '../config/secrets';

const TIMEOUT_MILLISECONDS = 15_000;
const SPARE_SECONDS = 60;

/**
 * Gets access tokens for SMTP, and keeps each while it lasts. nodemailer's own client knows refresh tokens, but not
 * the client credentials that Microsoft 365 gives to a server.
 */
export function createTokenSource({ tokenUrl, clientId, scope }: NonNullable<MailConfig['oauth']>, secrets: Secrets) {
  const secret = secrets.PORCHLIGHT_SMTP_CLIENT_SECRET;
  let refreshToken = secrets.PORCHLIGHT_SMTP_REFRESH_TOKEN;
  let held: { token: string; expiresAt: number } | undefined;

  async function requestToken() {
    if (!secret && !refreshToken) {
      throw new Error(
        'mail.oauth is set, but neither PORCHLIGHT_SMTP_CLIENT_SECRET nor PORCHLIGHT_SMTP_REFRESH_TOKEN is',
      );
    }
    const body = new URLSearchParams({
      client_id: clientId,
      ...(refreshToken
        ? { grant_type: 'refresh_token', refresh_token: refreshToken }
        : { grant_type: 'client_credentials' }),
      ...(secret && { client_secret: secret }),
      ...(scope && { scope }),
    });
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const response = await fetch(tokenUrl, { method: 'POST', body, redirect: 'manual', signal }).catch((error) => {
      throw new Error(`mail.oauth.tokenUrl could not be reached (${error.cause?.code ?? error.message})`);
    });
    const reply = (await response.json().catch(() => undefined)) ?? {};
    if (!response.ok || !reply.access_token) {
      const reasons = [response.status, reply.error, reply.error_description].filter(Boolean);
      throw new Error(`mail.oauth.tokenUrl gave no token: ${reasons.join(', ')}`);
    }
    // A provider may replace the refresh token at each use.
    refreshToken &&= reply.refresh_token ?? refreshToken;
    return { token: reply.access_token, expiresAt: Date.now() + (reply.expires_in - SPARE_SECONDS) * 1000 };
  }

  return {
    async get(): Promise<string> {
      if (!held || !(held.expiresAt > Date.now())) held = await requestToken();
      return held.token;
    },
    forget() {
      held = undefined;
    },
  };
}
