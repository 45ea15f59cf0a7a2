package rsabench.output.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jfree.chart.util.ShapeUtils;
import rsabench.output.document.Figure;

/** How a series is drawn. Its marker and its dashes tell it from the others without any colour. */
record SeriesStyle(Color colour, Shape marker, Stroke line) {
  private static final List<Shape> MARKERS =
      List.of(
          new Ellipse2D.Double(-3.8, -3.8, 7.6, 7.6),
          new Rectangle2D.Double(-3.3, -3.3, 6.6, 6.6),
          ShapeUtils.createUpTriangle(4),
          ShapeUtils.createDiamond(4.6f),
          ShapeUtils.createDownTriangle(4),
          ShapeUtils.createRegularCross(4.6f, 1.1f),
          ShapeUtils.createDiagonalCross(3.2f, 0.8f),
          new Rectangle2D.Double(-1.5, -4.8, 3, 9.6));

  /** Of every line but the first, which is solid. */
  private static final List<float[]> DASHES =
      List.of(
          new float[] {6, 3},
          new float[] {1.7f, 2.3f},
          new float[] {7, 2, 1.7f, 2},
          new float[] {11, 3},
          new float[] {3.5f, 5},
          new float[] {7, 2, 1.7f, 2, 1.7f, 2},
          new float[] {1.7f, 5.5f});

  /** One for each series. A hue has its own marker, unless several series share the hue. */
  static List<SeriesStyle> of(Figure figure) {
    List<Figure.Hue> all = List.of(Figure.Hue.values());
    List<Figure.Hue> free = new ArrayList<>(all);
    figure.series().forEach(each -> free.remove(each.hue()));
    List<Figure.Hue> hues = new ArrayList<>();
    for (Figure.Series each : figure.series()) {
      Figure.Hue own = each.hue();
      hues.add(
          own != null ? own : free.isEmpty() ? all.get(hues.size() % all.size()) : free.remove(0));
    }
    if (figure.kind() == Figure.Kind.TIMELINE) {
      return hues.stream().map(hue -> small(hue, all.indexOf(hue))).toList();
    }
    boolean distinct = Set.copyOf(hues).size() == hues.size();
    return IntStream.range(0, hues.size())
        .mapToObj(
            i ->
                of(
                    hues.get(i),
                    Objects.requireNonNullElse(
                        figure.series().get(i).style(), distinct ? all.indexOf(hues.get(i)) : i)))
        .toList();
  }

  Color tint(int alpha) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
  }

  /** Hundreds of runs need small markers, and their level none. */
  private static SeriesStyle small(Figure.Hue hue, int shape) {
    double size = hue == Figure.Hue.BLACK ? 0 : 0.6;
    Shape marker =
        AffineTransform.getScaleInstance(size, size).createTransformedShape(MARKERS.get(shape));
    return new SeriesStyle(colour(hue), marker, of(hue, 0).line);
  }

  private static SeriesStyle of(Figure.Hue hue, int shape) {
    int at = shape % MARKERS.size();
    float[] dashes = at == 0 ? null : DASHES.get(at - 1);
    Stroke line = new BasicStroke(1.7f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    return new SeriesStyle(colour(hue), MARKERS.get(at), line);
  }

  /**
   * Okabe and Ito's palette for colour-blind readers, with grey for its yellow, which white hides.
   */
  private static Color colour(Figure.Hue hue) {
    return new Color(
        switch (hue) {
          case BLUE -> 0x0072b2;
          case RED -> 0xd55e00;
          case GREEN -> 0x009e73;
          case PINK -> 0xcc79a7;
          case ORANGE -> 0xe69f00;
          case SKY -> 0x56b4e9;
          case BLACK -> ChartTheme.INK.getRGB();
          case GREY -> 0x8c8c8c;
        });
  }
}
