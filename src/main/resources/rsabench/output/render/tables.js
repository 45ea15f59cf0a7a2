"use strict";
// Sorts and filters tables, and keeps their rows' names in view. The page is complete without scripts.

const words = new Intl.Collator("en", { numeric: true });

function sortBy(table, heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");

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
    "(?<![\\p{L}\\p{N}])(?<!\\d[.,](?=\\d))" + word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "iu"));
  const rows = Array.from(box.querySelector("tbody").rows);
  for (const row of rows) {
    const text = Array.from(row.cells, (cell) => cell.textContent).join(" ");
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
    row.cells[0].dataset.names = others.map((cell) => cell.textContent).filter(Boolean).join("\n")
      .replace(/\.(?=\p{L})/gu, ".\u200b");
    others.forEach((cell) => cell.classList.add("name"));
  }
}

const tables = Array.from(document.querySelectorAll(".table table"));

function fitTables() {
  tables.forEach((table) => table.classList.remove("stacked"));
  tables.filter((table) => table.offsetWidth > table.parentElement.clientWidth + 1)
    .forEach((table) => table.classList.add("stacked"));
}

for (const table of tables) {
  stackNames(table);
  for (const heading of table.tHead.rows[0].cells) {
    // No button element: in print, a heading that is repeated on each page would lose its text.
    const button = Object.assign(document.createElement("span"), { tabIndex: 0, role: "button" });
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(table, heading));
    button.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        sortBy(table, heading);
      }
    });
  }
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
