package rsabench.output.chart;

import static rsabench.text.Sentences.say;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import rsabench.output.document.Figure;
import rsabench.output.document.Texts;

/** Lays a figure out as a chart, one layer of marks over another. */
public final class ChartPlot {
  private static final int LONGEST_AXIS_LABEL = 64;

  /** The share of the room between two ticks that their bars or boxes fill. */
  private static final double FILL = 0.72;

  private static final BasicStroke DASHED =
      new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {4, 3}, 0);

  private final Figure figure;
  private final ChartSize size;
  private final ValueScale scale;
  private final List<SeriesStyle> styles;
  private final XYPlot plot = new XYPlot();
  private final int seriesCount;
  private int layers;
  private boolean clipped;

  /** Where one mark lies: its middle and half-width across, and its three values. */
  private record Mark(double at, double reach, double value, double low, double high) {}

  private ChartPlot(Figure figure, ChartSize size) {
    this.figure = figure;
    this.size = size;
    this.scale = ValueScale.of(figure);
    this.styles = SeriesStyle.of(figure);
    this.seriesCount = figure.series().size();
  }

  public static ChartImage of(Figure figure, ChartSize size) {
    return new ChartPlot(figure, size).image();
  }

  private ChartImage image() {
    addAxes();
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    if (figure.kind() == Figure.Kind.SPREAD) {
      addSpread();
    } else {
      addPoints();
    }
    for (double guide : figure.guides()) {
      if (figure.kind() == Figure.Kind.TIMELINE) {
        plot.addDomainMarker(new ValueMarker(guide, ChartTheme.INK, DASHED));
      } else {
        plot.addRangeMarker(new ValueMarker(scale.position(guide), ChartTheme.INK, DASHED));
      }
    }
    LegendItemCollection legend = new LegendItemCollection();
    IntStream.range(0, seriesCount)
        .filter(i -> !figure.series().get(i).name().isEmpty())
        .forEach(i -> legend.add(legendItem(i)));
    plot.setFixedLegendItems(legend);
    String title = size == ChartSize.COLUMN ? "" : label(figure.title(), 2 * size.lineLength());
    JFreeChart chart = ChartTheme.chart(title, plot, legend.getItemCount() > 0);
    List<Figure.Tick> ticks = figure.ticks();
    // Half of the last tick's label may reach beyond the plot.
    int last = hasRows() || ticks.isEmpty() ? 0 : ticks.get(ticks.size() - 1).label().length();
    int overhang = 4 * Math.min(size.labelLength, last) - 8;
    chart.setPadding(new RectangleInsets(8, 4, 4, Math.max(12, overhang)));
    int height = hasRows() ? 64 + ticks.size() * rowHeight() : size.plotHeight;
    int head = ChartTheme.headHeight(chart, size.width);
    String caption = say("charts/drawn", figure.caption(), clipped);
    return new ChartImage(chart, size.width, height + head, caption);
  }

  private int rowHeight() {
    boolean wrapped =
        figure.ticks().stream().anyMatch(tick -> wrapped(tick.label()).contains("\n"));
    return Math.max(
        wrapped ? 36 : 24, figure.kind() == Figure.Kind.BARS ? 8 + 12 * seriesCount : 0);
  }

  /** On two lines where it is long, parted as near its middle as its words allow. */
  private String wrapped(String name) {
    String text = label(name, 2 * size.labelLength - 2);
    if (text.length() <= size.labelLength) {
      return text;
    }
    int middle = text.offsetByCodePoints(0, text.codePointCount(0, text.length()) / 2);
    int cut =
        IntStream.range(1, text.length())
            .filter(i -> " ./".indexOf(text.charAt(i - 1)) >= 0 && !text.startsWith(".", i))
            .filter(i -> Math.max(i, text.length() - i) <= size.labelLength + 3)
            .boxed()
            .min(Comparator.comparingInt(i -> Math.abs(i - middle)))
            .orElse(middle);
    return text.substring(0, cut).strip() + "\n" + text.substring(cut).strip();
  }

  private void addAxes() {
    List<Figure.Tick> ticks = new ArrayList<>();
    for (Figure.Tick tick : figure.ticks()) {
      String text = hasRows() ? wrapped(tick.label()) : label(tick.label(), size.labelLength);
      ticks.add(new Figure.Tick(tick.position(), text));
    }
    double first = ticks.isEmpty() ? 0 : ticks.get(0).position();
    double last = ticks.isEmpty() ? 0 : ticks.get(ticks.size() - 1).position();
    double margin =
        !hasRows() && figure.kind() != Figure.Kind.SPREAD && last > first
            ? 0.05 * (last - first)
            : 0.55;
    boolean bars = hasRows();
    // Bars' own labels say enough, and a short chart has no room for the axis's.
    String positionLabel =
        bars && ticks.size() < 8
            ? ""
            : label(figure.positionLabel(), bars ? 32 : LONGEST_AXIS_LABEL);
    TickAxis positions = new TickAxis(positionLabel, ticks, first - margin, last + margin);
    positions.setInverted(bars);
    plot.setOrientation(bars ? PlotOrientation.HORIZONTAL : PlotOrientation.VERTICAL);
    plot.setDomainAxis(positions);
    String valueLabel = figure.valueLabel() + (scale.logarithmic() ? ", log scale" : "");
    plot.setRangeAxis(
        new TickAxis(
            label(valueLabel, LONGEST_AXIS_LABEL), scale.ticks(), scale.lower(), scale.upper()));
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
  }

  private void addPoints() {
    if (hasBars()) {
      addLayer(
          boxes(150),
          (point, at) -> Stream.of(new Mark(at, slot() * 0.46, point.value(), 0, point.value())));
    }
    if (hasRows() && !hasBars()) {
      // A band behind every other row shows which row a lone marker belongs to.
      for (int row = 0; row < figure.ticks().size(); row += 2) {
        plot.addDomainMarker(
            new IntervalMarker(
                row - 0.5, row + 0.5, ChartTheme.GRID, ChartTheme.THIN, null, null, 0.4f),
            Layer.BACKGROUND);
      }
    }
    XYLineAndShapeRenderer points =
        new XYLineAndShapeRenderer(figure.kind() == Figure.Kind.LINES, true);
    points.setDrawSeriesLineAsPath(true);
    points.setUseOutlinePaint(hasBars());
    for (int i = 0; i < seriesCount; i++) {
      SeriesStyle style = styles.get(i);
      points.setSeriesPaint(i, style.colour());
      points.setSeriesOutlinePaint(i, ChartTheme.INK);
      points.setSeriesOutlineStroke(i, ChartTheme.HAIR);
      points.setSeriesShape(i, style.marker());
      points.setSeriesLinesVisible(i, isJoined(i));
      points.setSeriesStroke(i, style.line());
      for (Figure.Point point : figure.series().get(i).points()) {
        if (Double.isFinite(point.value()) && !Double.isNaN(point.low() + point.high())) {
          clipped |= !scale.holds(point.low()) || !scale.holds(point.high());
          Color colour = hasBars() ? ChartTheme.INK : style.colour();
          plot.addAnnotation(new Whisker(point.position() + offset(i), point, scale, colour));
        }
      }
    }
    addLayer(points, (point, at) -> Stream.of(new Mark(at, 0, point.value(), 0, 0)));
  }

  private boolean isJoined(int series) {
    return figure.kind() == Figure.Kind.LINES
        || (figure.kind() == Figure.Kind.TIMELINE
            && figure.series().get(series).hue() == Figure.Hue.BLACK);
  }

  private boolean hasRows() {
    return figure.kind() == Figure.Kind.BARS || figure.kind() == Figure.Kind.CHANGES;
  }

  /** A log axis has no zero, so the length of a bar on it would mean nothing. */
  private boolean hasBars() {
    return figure.kind() == Figure.Kind.BARS && !scale.logarithmic();
  }

  private void addSpread() {
    double reach = slot() * 0.42;
    addLayer(
        boxes(60),
        (point, at) -> Stream.of(new Mark(at, reach, point.value(), point.low(), point.high())));
    AffineTransform half = AffineTransform.getScaleInstance(0.5, 0.5);
    XYLineAndShapeRenderer dots = new XYLineAndShapeRenderer(false, true);
    for (int i = 0; i < seriesCount; i++) {
      dots.setSeriesPaint(i, styles.get(i).tint(200));
      dots.setSeriesShape(i, half.createTransformedShape(styles.get(i).marker()));
    }
    addLayer(dots, (point, at) -> scattered(point.observations(), at, reach));
    XYErrorRenderer medians = new XYErrorRenderer();
    medians.setDrawYError(false);
    medians.setCapLength(0);
    medians.setDefaultShapesVisible(false);
    medians.setErrorPaint(ChartTheme.INK);
    medians.setErrorStroke(new BasicStroke(1.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
    addLayer(medians, (point, at) -> Stream.of(new Mark(at, reach, point.value(), 0, 0)));
  }

  /** Steps of the golden ratio scatter the dots evenly, and the same way every time. */
  private static Stream<Mark> scattered(List<Double> values, double at, double reach) {
    return IntStream.range(0, values.size())
        .mapToObj(
            i -> new Mark(at + reach * 1.6 * (i * 0.618034 % 1 - 0.5), 0, values.get(i), 0, 0));
  }

  private XYBarRenderer boxes(int alpha) {
    XYBarRenderer boxes = new XYBarRenderer();
    boxes.setUseYInterval(true);
    boxes.setBarPainter(new StandardXYBarPainter());
    boxes.setShadowVisible(false);
    for (int i = 0; i < seriesCount; i++) {
      boxes.setSeriesPaint(i, styles.get(i).tint(alpha));
    }
    return boxes;
  }

  /** Adds the marks that each known point makes, given its place among the series. */
  private void addLayer(
      XYItemRenderer renderer, BiFunction<Figure.Point, Double, Stream<Mark>> marks) {
    XYIntervalSeriesCollection data = new XYIntervalSeriesCollection();
    for (int i = 0; i < seriesCount; i++) {
      double offset = offset(i);
      XYIntervalSeries series = new XYIntervalSeries(i, false, true);
      figure.series().get(i).points().stream()
          .filter(point -> Double.isFinite(point.value()))
          .flatMap(point -> marks.apply(point, point.position() + offset))
          .forEach(mark -> add(series, mark));
      data.addSeries(series);
    }
    plot.setDataset(layers, data);
    plot.setRenderer(layers++, renderer);
  }

  private void add(XYIntervalSeries series, Mark mark) {
    boolean bounded = !Double.isNaN(mark.low() + mark.high());
    double low = scale.position(bounded ? mark.low() : mark.value());
    double high = scale.position(bounded ? mark.high() : mark.value());
    double at = mark.at();
    double value = scale.position(mark.value());
    series.add(
        at, at - mark.reach, at + mark.reach, value, Math.min(low, high), Math.max(low, high));
  }

  private double offset(int series) {
    return slot() * (series - (seriesCount - 1) / 2.0);
  }

  /** The room of one series at a tick. Lines are only nudged apart, so that both whiskers show. */
  private double slot() {
    return switch (figure.kind()) {
      case LINES ->
          plot.getDomainAxis().getRange().getLength() * 0.012 / Math.max(1, seriesCount - 1);
      case CHANGES, TIMELINE -> 0;
      case BARS, SPREAD -> FILL / seriesCount;
    };
  }

  private LegendItem legendItem(int series) {
    SeriesStyle style = styles.get(series);
    String name = label(figure.series().get(series).name(), size.lineLength());
    LegendItem item = new LegendItem(name, style.colour());
    item.setShape(style.marker());
    item.setOutlinePaint(style.colour());
    item.setLineVisible(isJoined(series));
    item.setLine(
        new Line2D.Double(item.isLineVisible() ? -15 : 0, 0, item.isLineVisible() ? 15 : 0, 0));
    item.setLineStroke(style.line());
    item.setLinePaint(style.colour());
    return item;
  }

  private static String label(String text, int limit) {
    return Texts.shortened(Texts.visible(text), limit);
  }
}
