// What the console adds to the look of a report's page.
#pragma once

namespace wapgate::console {

inline constexpr char kStyleSheet[] = R"css(
:root { --link: #1558b0; }
@media screen and (prefers-color-scheme: dark) { :root { --link: #8ab8f5; } }
body { padding-top: .6rem; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: .8rem; }
pre.card { overflow-x: auto; }
.skip:not(:focus) { position: absolute; clip-path: inset(50%); }

.bar, .bar form, .buttons, .choices, .pager { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem .6rem; }
.bar { justify-content: space-between; min-height: 2.2rem; margin-bottom: .6rem; }
.brand { color: var(--ink); font-size: 1rem; font-weight: 700; text-decoration: none; }

button, .button {
  display: inline-block; padding: .35rem .9rem; border: 1px solid var(--dim); border-radius: 6px;
  background: var(--card); color: var(--ink); font: inherit; text-decoration: none; cursor: pointer;
}
.bar button { padding: .15rem .6rem; }
.primary, .danger { border-color: transparent; color: var(--card); font-weight: 600; }
.primary { background: var(--link); }
.danger { background: var(--red); }
input[type=password], textarea, .search input, .search select {
  width: 100%; padding: .45rem .6rem; border: 1px solid var(--dim); border-radius: 6px;
  background: var(--card); color: var(--ink); font: inherit; font-size: 16px;
}
label[for] { font-weight: 600; }
.narrow, .narrow form, .confirm { display: flex; flex-direction: column; gap: .6rem; }
.narrow, .confirm { margin: 2rem auto; padding: 1.25rem; }
.confirm h2 { margin: .3rem 0 0; }
.confirm ul { padding-left: 1.25rem; }
.narrow { max-width: 26rem; overflow-wrap: anywhere; }
.narrow > .button { margin-block: .4rem; padding-block: .55rem; text-align: center; }
.narrow details form { margin-top: .6rem; }
.confirm { max-width: 44rem; }

.notice { padding: .6rem .9rem; border-left: 4px solid var(--tone); border-radius: 4px; background: var(--tint); }
main > .notice, #actions, .pager { margin-top: .75rem; }
#actions { display: flex; flex-direction: column; gap: .6rem; }
section > p.dim { margin-bottom: .4rem; }
.pager { column-gap: 1.5rem; }
.choices { margin-bottom: .6rem; }
.choices a { padding: .15rem .7rem; border: 1px solid var(--rule); border-radius: 1rem; background: var(--card); text-decoration: none; }
.choices [aria-current=true] { border-color: var(--ink); color: var(--ink); font-weight: 600; }

#attention .card { border-top: 3px solid var(--tone); }
#attention h3 { font-size: 1.05rem; }
#attention ul { padding-left: 1.25rem; }
.listing thead th { color: var(--dim); font-weight: 400; white-space: nowrap; }
.listing tbody tr { border-top: 1px solid var(--rule); }
.listing tbody th { min-width: 8rem; }
.listing .fit { white-space: nowrap; }
.listing .words { white-space: pre-wrap; }
#log .listing .words { width: 50%; }
.diff ins, .diff del { padding: .05rem .2rem; border-radius: 3px; text-decoration: none; }
.diff del, .diff .removed > * { background: var(--red-tint); color: var(--red); }
.diff ins, .diff .added > * { background: var(--green-tint); color: var(--green); }
.diff ins { font-weight: 700; }
.confirm section { margin-top: 0; }
.confirm section h2 { margin-bottom: .4rem; }
.confirm .diff { padding: 0; border: 0; }
#waiting .card { border-top: 3px solid var(--amber); }
.data + .data, .diff + .diff, #waiting :not(h2) + .card { margin-top: .75rem; }
.search { display: flex; flex-wrap: wrap; align-items: end; gap: .4rem .6rem; margin-bottom: .6rem; }
.search label { flex: 0 1 11rem; color: var(--dim); font-size: .75rem; }
.search input, .search select { display: block; height: 2.2rem; padding: .2rem .5rem; font-size: 14px; }
.search button { height: 2.2rem; padding-block: 0; }
main > .choices { margin: .75rem 0 0; }
.zoom, .breaches { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .8rem; font-size: .8rem; }
.zoom { margin-bottom: .6rem; }
.zoom + .notice { margin-bottom: .6rem; }
.cards.wide { grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr)); }
a.point:hover rect { fill: var(--band); }
.points { font-size: .8rem; }
.points summary, .narrow summary { color: var(--link); cursor: pointer; }
.points ul { padding: .3rem 0 0; columns: 15rem; list-style: none; }
.points li a { display: inline-block; margin-right: .4rem; }
.points .passed { fill: var(--line); }

@media (max-width: 40rem) {
  button, .button { padding-block: .55rem; }
  .narrow, .confirm { margin-block: 0; }
  .choices a { padding-block: .4rem; }
  .search label { flex: 1 1 40%; min-width: 0; }
  .search input, .search select, .search button { height: 2.6rem; font-size: 16px; }
  .search button { flex: 1 1 40%; }
  .zoom a, .breaches a, .points li a, .points summary { padding-block: .45rem; }
  .listing thead, .listing td:empty { display: none; }
  .listing tr { display: flex; flex-wrap: wrap; gap: .1rem .6rem; padding: .5rem 0; }
  .listing tbody tr:first-child { border: 0; }
  .listing tbody tr > :nth-child(n) { min-width: 0; padding: 0; }
  .listing .words { flex-basis: 100%; }
  .listing [data-label]::before { content: attr(data-label) " "; color: var(--dim); }
}
)css";

}  // namespace wapgate::console
