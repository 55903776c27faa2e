// The look of a report's page.
#pragma once

namespace wapgate::reports {

// A status's class sets `--tone` and `--tint` for what is inside it.
inline constexpr char kStyleSheet[] = R"css(
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #fff; --ink: #1b2129; --dim: #59636f; --rule: #dde1e6;
  --green: #17703a; --green-tint: #e2f4e7; --amber: #8a5800; --amber-tint: #fdf1d2;
  --red: #c01f2a; --red-tint: #fde9e9; --grey-tint: #eceef1;
  --line: #33506f; --band: #2f9e5b22; --bound: #3b9660;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1318; --card: #191f27; --ink: #e5e9ee; --dim: #9ba6b3; --rule: #2f3843;
    --green: #63d188; --green-tint: #16301f; --amber: #edb84a; --amber-tint: #372b10;
    --red: #ff8580; --red-tint: #3d1b1e; --grey-tint: #272f39;
    --line: #a3c0e0; --band: #4cc27a24; --bound: #4aa56c;
  }
}
.passed { --tone: var(--green); --tint: var(--green-tint); }
.warned { --tone: var(--amber); --tint: var(--amber-tint); }
.failed, .errored { --tone: var(--red); --tint: var(--red-tint); }
.skipped, .unknown { --tone: var(--dim); --tint: var(--grey-tint); }

* { box-sizing: border-box; margin: 0; }
body {
  max-width: 76rem; margin: auto; padding: 1.25rem; background: var(--page); color: var(--ink);
  font: 14px/1.45 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  overflow-wrap: anywhere; print-color-adjust: exact;
}
h1 { font-size: 1.35rem; font-weight: 400; line-height: 1.3; }
h1 strong { margin-right: .4rem; color: var(--tone); font-size: 1.75rem; }
h2 { margin-bottom: .5rem; font-size: 1rem; }
h3 { font-size: .95rem; }
section, footer { margin-top: 1.25rem; }
footer, dt, .dim, figcaption, .legend { color: var(--dim); font-weight: 400; }
footer, figcaption, .legend, .sample { font-size: .75rem; }

.card {
  min-width: 0; padding: .8rem 1rem; border: 1px solid var(--rule); border-radius: 8px;
  background: var(--card);
}
header, .top { display: flex; justify-content: space-between; align-items: baseline; gap: 0 1rem; }
header, section > .top { flex-wrap: wrap; }
header.card {
  align-items: center; row-gap: .6rem; padding: 1rem 1.25rem; border-left: 6px solid var(--tone);
}
.verdict { font-size: 1rem; }
.verdict, dd, .observed, .expected { white-space: pre-wrap; }
.tally, .legend { display: flex; flex-wrap: wrap; gap: .3rem .5rem; }
.legend { column-gap: .9rem; margin-bottom: .5rem; }
.badge {
  padding: .1rem .55rem; border-radius: 1rem; background: var(--tint); color: var(--tone);
  font-size: .75rem; font-weight: 600; white-space: nowrap;
}
.tally .badge { padding: .25rem .75rem; font-size: .875rem; }
.icon { width: .85em; height: .85em; margin-right: .35em; vertical-align: -.05em; }

.cards {
  display: grid; gap: .75rem; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
}
#problems .cards { grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr)); }
#problems .card { border-top: 3px solid var(--tone); }
article { display: flex; flex-direction: column; gap: .5rem; break-inside: avoid; }
h3 .badge { margin-right: .2rem; vertical-align: .08em; }
data { flex: none; font-size: 1.25rem; font-weight: 600; line-height: 1.1; }
#problems data { color: var(--tone); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .1rem .75rem; }
dl.card { gap: .25rem 1.25rem; }
dd { grid-column: 2; }
#next dd, .sample table { font-family: var(--mono); }

table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem 1rem .3rem 0; text-align: left; vertical-align: baseline; }
tr + tr, tbody > .check { border-top: 1px solid var(--rule); }
.list thead th, .sample th { color: var(--dim); font-weight: 400; }
.list td:first-child { width: 6.5rem; }
.list tbody th, .list .observed { width: 26%; }
.scroll { margin-top: .2rem; overflow-x: auto; border-radius: 4px; background: var(--page); }
.sample th, .sample td { padding: .2rem .6rem; white-space: pre; }
.sample td > div { width: max-content; max-width: min(28rem, 55vw); white-space: break-spaces; }
.sample .reason { color: var(--dim); font-family: system-ui, sans-serif; }
.sample tr > :last-child { width: 100%; }
mark { padding: .05rem .2rem; border-radius: 3px; background: var(--red-tint); color: var(--red); font-weight: 700; }
.unseen { margin: 0 .1rem; padding: 0 .25rem; border: 1px dashed; border-radius: 3px; font: italic .9em system-ui, sans-serif; white-space: nowrap; }

figure { display: grid; grid-template-columns: max-content minmax(0, 1fr); }
figcaption { display: flex; grid-column: 2; justify-content: space-between; gap: .75rem; margin-top: .2rem; }
svg { overflow: visible; }
.axis text { fill: var(--dim); font-size: 11px; text-anchor: end; }
.plot { width: 100%; }
.tick { fill: var(--dim); font-size: 11px; text-anchor: middle; }
.grid, .bound, .line { fill: none; vector-effect: non-scaling-stroke; }
.grid { stroke: var(--rule); }
.band { fill: var(--band); }
.bound { stroke: var(--bound); }
.line { stroke: var(--line); stroke-width: 1.5; stroke-linejoin: round; }
.mark { fill: var(--tone); }
.point .mark { stroke: var(--card); stroke-width: 1.5; paint-order: stroke; }
.point .passed, .legend .passed { fill: var(--line); }
svg .mark.skipped { fill: var(--card); stroke: var(--dim); stroke-width: 1.3; paint-order: normal; }
.target, .ring, .point rect, .breach circle { fill: transparent; }
.point svg { pointer-events: none; }
.aside .mark { opacity: .6; }
.dense .mark.passed, .dense .mark.skipped { transform: scale(.3); stroke: none; }
.ring, .point:hover .target { stroke: var(--ink); stroke-width: 1.2; }
.swatch, .halo { display: inline-block; height: 1em; margin-right: .35em; vertical-align: -.15em; }
.swatch { width: 1.5em; border-block: 1px solid var(--bound); background: var(--band); }
.halo { width: 1em; border: 1px solid var(--ink); border-radius: 50%; }

@media (max-width: 40rem) {
  body { padding: .6rem; }
  h1 strong { display: block; }
  dl.card { display: block; }
  dl.card dd + dt { margin-top: .4rem; }
  .list thead { display: none; }
  .list tr { display: flex; flex-wrap: wrap; gap: .1rem .5rem; padding: .45rem 0; }
  .list tr:first-child { border: 0; }
  .list tr > :nth-child(n) { width: auto; padding: 0; }
  .list .observed, .list .expected { flex-basis: 100%; }
  .list .observed::before { content: "observed  "; color: var(--dim); }
  .list .expected::before { content: "expected  "; color: var(--dim); }
}
)css";

}  // namespace wapgate::reports
