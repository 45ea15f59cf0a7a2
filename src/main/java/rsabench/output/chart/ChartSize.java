package rsabench.output.chart;

/**
 * Where a chart will stand. Its text has one size in all, so a narrow chart has more legible text.
 */
public enum ChartSize {
  /** The PNG and SVG files. */
  WIDE(560, 290, 36),
  /** Inside the page, which may be on a phone. */
  PAGE(400, 260, 24),
  /** One column of a two-column paper, whose caption stands in for the title. */
  COLUMN(340, 240, 20);

  final int width;
  final int plotHeight;

  /** The characters in one line of a row's label. */
  final int labelLength;

  ChartSize(int width, int plotHeight, int labelLength) {
    this.width = width;
    this.plotHeight = plotHeight;
    this.labelLength = labelLength;
  }

  /** The characters that fit across the whole chart, beside a legend's sample. */
  int lineLength() {
    return (width - 50) / 6;
  }
}
