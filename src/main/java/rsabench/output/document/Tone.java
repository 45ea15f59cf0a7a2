package rsabench.output.document;

/** What a verdict means for the reader. A page marks it by a colour and a sign. */
public enum Tone {
  BAD(Figure.Hue.RED),
  UNSURE(Figure.Hue.GREY),
  NEUTRAL(Figure.Hue.BLUE),
  GOOD(Figure.Hue.GREEN);

  private final Figure.Hue hue;

  Tone(Figure.Hue hue) {
    this.hue = hue;
  }

  public Figure.Hue hue() {
    return hue;
  }
}
