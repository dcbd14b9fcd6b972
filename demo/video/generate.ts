// Remakes the clips in `demo/static/video`. They are committed, because this needs an ffmpeg that reads SVG.
// Run it with `npx tsx demo/video/generate.ts`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { stillLife } from '../pictures/still-life';

const OUTPUT = 'demo/static/video';
const SECONDS = 12;

const ffmpeg = (options: string) => execFileSync('ffmpeg', ['-v', 'error', ...options.split(' ')], { cwd: OUTPUT });

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
writeFileSync(`${OUTPUT}/shelf.svg`, stillLife({ seed: 5, width: 4800, height: 2160, pots: 6 }));
ffmpeg('-i shelf.svg shelf.png');

// There and back, so that the loop has no seam.
const pan = `crop=3840:2160:480*(1-cos(2*PI*t/${SECONDS})):0,scale=960:540,format=yuv420p`;
ffmpeg(
  `-loop 1 -framerate 24 -i shelf.png -t ${SECONDS} -vf ${pan} -c:v libx264 -crf 32 -preset slow -g 72 -movflags +faststart shelf.mp4`,
);
ffmpeg('-i shelf.mp4 -frames:v 1 -q:v 6 poster.jpg');
ffmpeg('-i shelf.mp4 -c copy -hls_time 3 -hls_playlist_type vod -hls_segment_type fmp4 shelf.m3u8');
for (const file of ['shelf.svg', 'shelf.png']) rmSync(`${OUTPUT}/${file}`);
