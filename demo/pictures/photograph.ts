// Turns a drawing into something that weighs and compresses like a photograph: mottled light, soft focus and grain.
import sharp from 'sharp';

const SIZE = { width: 1600, height: 1000 };
/** The drawing is rendered this much smaller, which blurs it, and is quick. */
const SOFTNESS = 4;

/** The same on every run, so that byte budgets hold. */
function noise(speck: number, strength: number): Promise<Buffer> {
  const [width, height] = [Math.ceil(SIZE.width / speck), Math.ceil(SIZE.height / speck)];
  const greys = new Uint8Array(width * height);
  for (let at = 0, state = 1; at < greys.length; at++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    greys[at] = 128 + (state / 2 ** 32 - 0.5) * strength;
  }
  return sharp(greys, { raw: { width, height, channels: 1 } })
    .resize({ ...SIZE, fit: 'fill' })
    .extractChannel(0)
    .raw()
    .toBuffer();
}

const [light, texture, grain] = await Promise.all([noise(120, 30), noise(9, 16), noise(2, 20)]);
const shading = new Int16Array(light.length);
for (let at = 0; at < shading.length; at++)
  shading[at] = (light[at] ?? 0) + (texture[at] ?? 0) + (grain[at] ?? 0) - 384;

export async function photograph(draw: (size: typeof SIZE) => string): Promise<Buffer> {
  const drawn = await sharp(Buffer.from(draw(SIZE)), { density: 72 / SOFTNESS })
    .removeAlpha()
    .png({ compressionLevel: 0 })
    .toBuffer();
  const flat = await sharp(drawn).resize(SIZE).raw().toBuffer();
  const shaded = new Uint8ClampedArray(flat.length);
  for (let at = 0; at < flat.length; at++) shaded[at] = (flat[at] ?? 0) + (shading[(at / 3) | 0] ?? 0);
  return sharp(shaded, { raw: { ...SIZE, channels: 3 } })
    .jpeg({ quality: 88 })
    .toBuffer();
}
