package rsabench.render;

import java.awt.BasicStroke;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import rsabench.document.Figure;
import rsabench.document.Texts;

/** Lays a figure out as a chart, one layer of marks over another. */
final class ChartPlot {
  private static final int WIDTH = 560;
  private static final int HEIGHT = 360;
  private static final int LONGEST_TICK = 38;
  private static final int LONGEST_LABEL = 64;

  /** The share of the room between two ticks that their bars or boxes fill. */
  private static final double FILL = 0.72;

  private static final BasicStroke DASHED =
      new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {4, 3}, 0);

  private final Figure figure;
  private final ValueScale scale;
  private final XYPlot plot = new XYPlot();
  private final int seriesCount;
  private int layers;

  /** Where one mark lies: its middle and half-width across, and its three values. */
  private record Mark(double at, double reach, double value, double low, double high) {}

  private ChartPlot(Figure figure) {
    this.figure = figure;
    this.scale = ValueScale.of(figure);
    this.seriesCount = figure.series().size();
  }

  static ChartImage of(Figure figure) {
    return new ChartPlot(figure).image();
  }

  private ChartImage image() {
    addAxes();
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    switch (figure.kind()) {
      case LINES -> addPoints(true);
      case BARS -> addBars();
      case CHANGES -> addRowsOfPoints();
      case SPREAD -> addSpread();
    }
    figure
        .guides()
        .forEach(
            value ->
                plot.addRangeMarker(
                    new ValueMarker(scale.position(value), ChartTheme.INK, DASHED)));
    LegendItemCollection legend = new LegendItemCollection();
    int legendLength = 0;
    for (int i = 0; i < seriesCount; i++) {
      String name = label(figure.series().get(i).name(), LONGEST_LABEL);
      if (!name.isEmpty()) {
        legend.add(legendItem(name, i));
        legendLength += name.length() + 6;
      }
    }
    plot.setFixedLegendItems(legend);
    int height =
        hasRows()
            ? 120
                + figure.ticks().size()
                    * Math.max(24, figure.kind() == Figure.Kind.BARS ? 8 + 12 * seriesCount : 0)
            : HEIGHT;
    return new ChartImage(
        ChartTheme.chart(label(figure.title(), LONGEST_LABEL), plot, legendLength > 0),
        WIDTH,
        height + 20 * (legendLength / 60));
  }

  private void addAxes() {
    List<Figure.Tick> ticks =
        figure.ticks().stream()
            .map(t -> new Figure.Tick(t.position(), label(t.label(), LONGEST_TICK)))
            .toList();
    double first = ticks.isEmpty() ? 0 : ticks.get(0).position();
    double last = ticks.isEmpty() ? 0 : ticks.get(ticks.size() - 1).position();
    double margin =
        figure.kind() == Figure.Kind.LINES && last > first ? 0.05 * (last - first) : 0.55;
    boolean bars = hasRows();
    // Bars' own labels say enough, and a short chart has no room for the axis's.
    String positionLabel =
        bars && ticks.size() < 8 ? "" : label(figure.positionLabel(), bars ? 32 : LONGEST_LABEL);
    TickAxis positions = new TickAxis(positionLabel, ticks, first - margin, last + margin);
    positions.setInverted(bars);
    plot.setOrientation(bars ? PlotOrientation.HORIZONTAL : PlotOrientation.VERTICAL);
    plot.setDomainAxis(positions);
    String valueLabel = figure.valueLabel() + (scale.logarithmic() ? ", log scale" : "");
    plot.setRangeAxis(
        new TickAxis(
            label(valueLabel, LONGEST_LABEL), scale.ticks(), scale.lower(), scale.upper()));
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
  }

  private void addPoints(boolean joined) {
    XYErrorRenderer points = whiskers();
    for (int i = 0; i < seriesCount; i++) {
      points.setSeriesLinesVisible(i, joined);
      points.setSeriesPaint(i, ChartTheme.colour(i));
      points.setSeriesShape(i, ChartTheme.marker(i));
      points.setSeriesStroke(i, ChartTheme.line(i));
    }
    addLayer(
        points,
        (point, at) -> Stream.of(new Mark(at, 0, point.value(), point.low(), point.high())));
  }

  private boolean hasRows() {
    return figure.kind() == Figure.Kind.BARS || figure.kind() == Figure.Kind.CHANGES;
  }

  private void addRowsOfPoints() {
    plot.setDomainGridlinesVisible(true);
    addPoints(false);
  }

  private void addBars() {
    // A log axis has no zero, so the length of a bar on it would mean nothing.
    if (scale.logarithmic()) {
      addRowsOfPoints();
      return;
    }
    addLayer(
        boxes(255),
        (point, at) -> Stream.of(new Mark(at, slot() * 0.46, point.value(), 0, point.value())));
    XYErrorRenderer whiskers = whiskers();
    whiskers.setDefaultShapesVisible(false);
    whiskers.setErrorPaint(ChartTheme.INK);
    addLayer(
        whiskers,
        (point, at) -> Stream.of(new Mark(at, 0, point.value(), point.low(), point.high())));
  }

  private void addSpread() {
    double reach = slot() * 0.42;
    addLayer(
        boxes(60),
        (point, at) -> Stream.of(new Mark(at, reach, point.value(), point.low(), point.high())));
    XYLineAndShapeRenderer dots = new XYLineAndShapeRenderer(false, true);
    for (int i = 0; i < seriesCount; i++) {
      dots.setSeriesPaint(i, ChartTheme.tint(i, 200));
      dots.setSeriesShape(i, new Ellipse2D.Double(-1.8, -1.8, 3.6, 3.6));
    }
    // Steps of the golden ratio scatter the dots evenly, and the same way every time.
    addLayer(
        dots,
        (point, at) ->
            IntStream.range(0, point.observations().size())
                .mapToObj(
                    i ->
                        new Mark(
                            at + reach * 1.6 * (i * 0.618034 % 1 - 0.5),
                            0,
                            point.observations().get(i),
                            0,
                            0)));
    XYErrorRenderer medians = new XYErrorRenderer();
    medians.setDrawYError(false);
    medians.setCapLength(0);
    medians.setDefaultShapesVisible(false);
    medians.setErrorPaint(ChartTheme.INK);
    medians.setErrorStroke(new BasicStroke(1.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
    addLayer(medians, (point, at) -> Stream.of(new Mark(at, reach, point.value(), 0, 0)));
  }

  private XYBarRenderer boxes(int alpha) {
    XYBarRenderer boxes = new XYBarRenderer();
    boxes.setUseYInterval(true);
    boxes.setBarPainter(new StandardXYBarPainter());
    boxes.setShadowVisible(false);
    for (int i = 0; i < seriesCount; i++) {
      boxes.setSeriesPaint(i, ChartTheme.tint(i, alpha));
    }
    return boxes;
  }

  private static XYErrorRenderer whiskers() {
    XYErrorRenderer whiskers = new XYErrorRenderer();
    whiskers.setDrawXError(false);
    whiskers.setCapLength(5);
    whiskers.setErrorStroke(ChartTheme.THIN);
    return whiskers;
  }

  /** Adds the marks that each known point makes, given its place among the series. */
  private void addLayer(
      XYItemRenderer renderer, BiFunction<Figure.Point, Double, Stream<Mark>> marks) {
    XYIntervalSeriesCollection data = new XYIntervalSeriesCollection();
    for (int i = 0; i < seriesCount; i++) {
      double offset = slot() * (i - (seriesCount - 1) / 2.0);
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
    series.add(
        mark.at(),
        mark.at() - mark.reach(),
        mark.at() + mark.reach(),
        scale.position(mark.value()),
        Math.min(low, high),
        Math.max(low, high));
  }

  /** The room of one series at a tick. Lines are only nudged apart, so that both whiskers show. */
  private double slot() {
    return switch (figure.kind()) {
      case LINES ->
          plot.getDomainAxis().getRange().getLength() * 0.012 / Math.max(1, seriesCount - 1);
      case CHANGES -> 0;
      case BARS, SPREAD -> FILL / seriesCount;
    };
  }

  private LegendItem legendItem(String name, int series) {
    boolean markers =
        switch (figure.kind()) {
          case LINES, CHANGES -> true;
          case BARS -> scale.logarithmic();
          case SPREAD -> false;
        };
    LegendItem item = new LegendItem(name, ChartTheme.colour(series));
    item.setShape(ChartTheme.marker(markers ? series : 1));
    item.setOutlinePaint(ChartTheme.colour(series));
    return item;
  }

  private static String label(String text, int limit) {
    return Texts.shortened(Texts.visible(text), limit);
  }
}
