"use strict";
// Sorts and filters tables, and keeps their rows' names in view. The page is complete without scripts.

const words = new Intl.Collator("en", { numeric: true });

// Where a name's next word starts: after a dot, or at a capital.
const joints = /(?<=[._])(?=\p{L})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu;

function sortBy(table, heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  const order = direction > 0 ? "ascending" : "descending";
  heading.setAttribute("aria-sort", order);
  for (const button of table.tHead.querySelectorAll("[role=button]")) {
    if (Number(button.dataset.column) === heading.cellIndex) button.dataset.order = order;
    else delete button.dataset.order;
  }

  const body = table.tBodies[0];
  const rows = Array.from(body.rows, (row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, value: Number(cell.dataset.value), text: cell.textContent };
  });
  // Unknown numbers go last in either direction.
  rows.sort((a, b) =>
    isNaN(a.value) - isNaN(b.value) || direction * (a.value - b.value || words.compare(a.text, b.text)));
  body.append(...rows.map((entry) => entry.row));
}

// A word matches where a value or one of its words starts: 48 finds neither 2048 nor 1.48.
function filter(box, query) {
  const wanted = query.split(/\s+/).filter(Boolean).map((word) => new RegExp(
    "(?<![\\p{L}\\p{N}])(?<!\\d[.,](?=\\d))"
    + Array.from(word, (letter) => letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&")).join("\u200b?"), "iu"));
  const rows = Array.from(box.querySelector("tbody").rows);
  for (const row of rows) {
    const text = Array.from(row.cells, (cell) => cell.textContent).join(" ").replace(joints, "\u200b");
    row.hidden = !wanted.every((word) => word.test(text) || word.test(text.replace(/(?<=\d),(?=\d{3})/g, "")));
  }
  const count = box.querySelector(".count");
  count.classList.toggle("filtered", wanted.length > 0);
  count.textContent = wanted.length === 0 ? `${rows.length} rows`
    : `Filtered by "${query.trim()}": ${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
}

// How many columns name a row: the short texts before the numbers, or as many as tell rows apart.
function nameColumns(table) {
  const rows = Array.from(table.tBodies[0].rows);
  const headings = Array.from(table.tHead.rows[0].cells);
  const numbers = headings.findIndex((heading) => heading.matches(".number"));
  const long = headings.findIndex((_, i) => rows.some((row) => row.cells[i].matches(".long")));
  const texts = long < 0 ? numbers : Math.min(numbers, long);
  for (let count = Math.max(1, texts); count < Math.min(headings.length, 7); count++) {
    const names = rows.map((row) => Array.from(row.cells, (cell) => cell.textContent).slice(0, count).join("\n"));
    if (new Set(names).size === rows.length) return count;
  }
  return 1;
}

// Only the first column stays in view, so a table that has to scroll gets all its names into that.
function stackNames(table) {
  const count = nameColumns(table);
  for (const row of count > 1 ? table.rows : []) {
    const others = Array.from(row.cells).slice(1, count);
    others.forEach((cell) => cell.classList.add("name"));
    if (row.parentElement === table.tHead) {
      for (const heading of others) {
        row.cells[0].append(Object.assign(sortButton(table, heading), { className: "also", ariaLabel: heading.textContent }));
      }
    } else {
      row.cells[0].dataset.names = others.map((cell) => cell.textContent).filter(Boolean).join("\n").replace(joints, "\u200b");
    }
  }
}

// No button element: in print, a heading that is repeated on each page would lose its text.
function sortButton(table, heading) {
  const button = Object.assign(document.createElement("span"), { tabIndex: 0, role: "button" });
  button.dataset.column = heading.cellIndex;
  button.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      sortBy(table, heading);
    }
  });
  return button;
}

// A long name may break at its joints. This comes before the tables are measured.
for (const element of document.querySelectorAll("h1, h2, h3, p, li, nav a, td, td a")) {
  for (const text of Array.from(element.childNodes).filter((node) => node.nodeType === Node.TEXT_NODE)) {
    const parts = text.data.replace(/\S{20,}/g, (name) => name.replace(joints, "\0")).split("\0");
    if (parts.length > 1) text.replaceWith(...parts.flatMap((part) => [part, document.createElement("wbr")]));
  }
}

const tables = Array.from(document.querySelectorAll(".table table"));

function fitTables() {
  tables.forEach((table) => table.classList.remove("stacked"));
  tables.filter((table) => table.offsetWidth > table.parentElement.clientWidth + 1)
    .forEach((table) => table.classList.add("stacked"));
}

for (const table of tables) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = sortButton(table, heading);
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", (event) =>
      sortBy(table, heading.parentElement.cells[event.target.dataset.column ?? heading.cellIndex]));
  }
  stackNames(table);
  Array.from(table.tBodies[0].rows).forEach((row, place) => { row.place = place; });
  const box = table.closest(".table");
  const input = box.querySelector("input");
  if (input) {
    input.hidden = false;
    input.addEventListener("input", () => filter(box, input.value));
    filter(box, input.value);
  }
}
fitTables();
addEventListener("resize", fitTables);
