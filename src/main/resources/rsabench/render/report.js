"use strict";
// Adds sorting and filtering. The page is complete without them.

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

function filter(table, query) {
  const wanted = query.toLowerCase().split(/\s+/);
  for (const row of table.tBodies[0].rows) {
    const text = Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase();
    row.hidden = !wanted.every((word) => text.includes(word));
  }
}

for (const box of document.querySelectorAll(".table")) {
  const table = box.querySelector("table");
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(table, heading));
  }
  const input = box.querySelector("input");
  if (input) {
    input.hidden = false;
    input.addEventListener("input", () => filter(table, input.value));
  }
}
