
// On a narrow screen the contents fold into a bar that stays at the top.

const contents = document.querySelector("nav details");
const wide = matchMedia("(min-width: 70rem)");
if (contents) {
  const fold = () => { contents.open = wide.matches; };
  contents.parentElement.classList.add("folding");
  contents.querySelectorAll("a").forEach((link) => link.addEventListener("click", fold));
  wide.addEventListener("change", fold);
  fold();
}
