import { html } from 'hono/html';

/** What the reports of `budget` and `--verify` have in common. */
export const REPORT_STYLE = html`<style>
:root { color-scheme: light dark; --text: #1c2128; --faint: #57606a; --rule: #d8dee4; --runtime: #2563eb;
  --site: #b45309; --over: #c01c28; --pass: #1a7f37 }
@media (prefers-color-scheme: dark) { :root { --text: #e6edf3; --faint: #9ea7b3; --rule: #3d444d; --runtime: #6ca4ff;
  --site: #e3a008; --over: #ff8080; --pass: #56d364 } }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: var(--text);
  overflow-wrap: break-word }
h1 { margin: 0; color: var(--pass) }
h2 { margin: 2.5rem 0 .25rem }
p, small { margin: .25rem 0 .75rem; color: var(--faint) }
small { display: block; margin: 0; font-weight: 400 }
.over { color: var(--over); font-weight: 700 }
.scrolls { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--rule); text-align: right }
td { white-space: nowrap }
th:first-child { text-align: left }
</style>`;
