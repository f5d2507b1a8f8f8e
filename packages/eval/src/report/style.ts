import { Markup } from "./markup.ts";

export const STYLE = new Markup(`
:root {
  color-scheme: light dark;
  --page: #f6f5f2; --card: #fff; --ink: #1d2129; --quiet: #626a76; --line: #e4e2dc;
  --accent: #b84f00; --good: #0b7250; --bad: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14161a; --card: #1d2026; --ink: #e8e9ec; --quiet: #9ba3af; --line: #30343c;
    --accent: #ff9a4d; --good: #4fd1a1; --bad: #ff8a80;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; }
main { max-width: 1040px; margin: auto; padding: 48px 20px 80px; overflow-wrap: anywhere; }
h1 { margin: 0 0 8px; font-size: 34px; line-height: 1.2; letter-spacing: -.02em; }
h2 { margin: 48px 0 4px; font-size: 21px; letter-spacing: -.01em; }
h3 { margin: 0 0 4px; font-size: 15px; }
h4, .eyebrow { margin: 0 0 6px; color: var(--quiet); font-size: 11px; letter-spacing: .08em; text-transform: uppercase; }
.eyebrow { color: var(--accent); font-size: 12px; font-weight: 700; }
p { margin: 0 0 16px; max-width: 80ch; color: var(--quiet); }
small { color: var(--quiet); font-size: 13px; font-weight: 400; }
.card { margin-bottom: 14px; padding: 18px 22px; background: var(--card); border: 1px solid var(--line); border-radius: 12px; }
.grid { display: grid; gap: 0 14px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); }
.figures { grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); margin-top: 28px; }
.figures strong { display: block; font-size: 34px; line-height: 1.2; letter-spacing: -.02em; }
.multiples { grid-template-columns: repeat(auto-fill, minmax(min(100%, 230px), 1fr)); }
.multiples .card { padding: 14px 14px 10px; }
.chart { display: block; width: 100%; }
.scroll { overflow-x: auto; }
.scroll .chart { min-width: 640px; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 18px; max-width: none; font-size: 13px; }
.swatch { display: inline-block; width: 9px; height: 9px; margin-right: 8px; border-radius: 50%; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 6px 10px; text-align: right; font-weight: inherit; }
th:first-child { padding-left: 0; text-align: left; }
thead th { color: var(--quiet); font-size: 12px; }
tbody { border-top: 1px solid var(--line); }
details table { margin-top: 14px; }
.own { font-weight: 700; }
.better { color: var(--good); font-weight: 600; }
.worse { color: var(--bad); font-weight: 600; }
.not-conclusive { color: var(--quiet); }
details.card { margin-bottom: 8px; padding-block: 12px; }
summary { cursor: pointer; font-weight: 600; }
.miss .grid { gap: 0 28px; margin-top: 14px; }
blockquote { margin: 0 0 12px; padding-left: 12px; border-left: 3px solid var(--line); font-size: 14px; }
blockquote div { max-height: 12em; overflow-y: auto; white-space: pre-wrap; }
.missed blockquote { border-color: var(--accent); }
`);
