import { facebookShareUrl } from '../../../adapters/services/facebook';

interface Target {
  name: string;
  address(page: string, text: string): string;
  /** Others hand over to an app, and get no small window. */
  opensWindow?: boolean;
}

// Not URLSearchParams: mail programs show its `+` as a plus sign.
const encode = encodeURIComponent;

export const TARGETS: Record<string, Target | undefined> = {
  facebook: { name: 'Facebook', opensWindow: true, address: facebookShareUrl },
  twitter: {
    name: 'X',
    opensWindow: true,
    address: (page, text) => `https://twitter.com/intent/tweet?text=${encode(text)}&url=${encode(page)}`,
  },
  linkedin: {
    name: 'LinkedIn',
    opensWindow: true,
    address: (page) => `https://www.linkedin.com/sharing/share-offsite/?url=${encode(page)}`,
  },
  whatsapp: {
    name: 'WhatsApp',
    address: (page, text) => `https://api.whatsapp.com/send?text=${encode(`${text} ${page}`)}`,
  },
  email: { name: 'email', address: (page, text) => `mailto:?subject=${encode(text)}&body=${encode(page)}` },
};
