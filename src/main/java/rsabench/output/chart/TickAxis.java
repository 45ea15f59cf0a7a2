package rsabench.output.chart;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import rsabench.output.document.Figure;

/** An axis with the ticks that it is given, thinned evenly until no labels collide. */
final class TickAxis extends NumberAxis {
  private static final long serialVersionUID = 1L;
  private static final int GAP = 8;

  private final transient List<Figure.Tick> ticks;

  TickAxis(String label, List<Figure.Tick> ticks, double lower, double upper) {
    super(label);
    this.ticks = ticks;
    setRange(lower, Math.max(upper, Math.nextUp(lower)));
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
    boolean horizontal = RectangleEdge.isTopOrBottom(edge);
    TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    FontMetrics font = g.getFontMetrics(getTickLabelFont());
    ToDoubleFunction<Figure.Tick> place = tick -> valueToJava2D(tick.position(), area, edge);
    ToDoubleFunction<Figure.Tick> size =
        tick -> horizontal ? font.stringWidth(tick.label()) + GAP : font.getAscent();
    List<Figure.Tick> shown = ticks;
    for (int stride = 2; collide(shown, place, size); stride++) {
      shown = new ArrayList<>();
      for (int i = 0; i < ticks.size(); i += stride) {
        shown.add(ticks.get(i));
      }
    }
    return shown.stream().flatMap(tick -> lines(tick, anchor)).collect(Collectors.toList());
  }

  /** A label that is wider than the plot keeps within the chart, in smaller type if it must. */
  @Override
  protected AxisState drawLabel(
      String label,
      Graphics2D g,
      Rectangle2D whole,
      Rectangle2D area,
      RectangleEdge edge,
      AxisState state) {
    boolean horizontal = RectangleEdge.isTopOrBottom(edge);
    double length = g.getFontMetrics(getLabelFont()).stringWidth(label);
    double room = horizontal ? whole.getWidth() : whole.getHeight();
    if (length > room) {
      setLabelFont(getLabelFont().deriveFont((float) (getLabelFont().getSize2D() * room / length)));
    }
    boolean overhangs = length > (horizontal ? area.getWidth() : area.getHeight());
    return super.drawLabel(label, g, whole, overhangs ? whole : area, edge, state);
  }

  /** A row's label may have two lines, which go above and below its tick. */
  private static Stream<NumberTick> lines(Figure.Tick tick, TextAnchor usual) {
    List<String> lines = List.of(tick.label().split("\n", 2));
    List<TextAnchor> anchors =
        lines.size() == 1 ? List.of(usual) : List.of(TextAnchor.BOTTOM_RIGHT, TextAnchor.TOP_RIGHT);
    return IntStream.range(0, lines.size())
        .mapToObj(
            i -> new NumberTick(tick.position(), lines.get(i), anchors.get(i), anchors.get(i), 0));
  }

  private static boolean collide(
      List<Figure.Tick> shown,
      ToDoubleFunction<Figure.Tick> place,
      ToDoubleFunction<Figure.Tick> size) {
    for (int i = 1; i < shown.size(); i++) {
      Figure.Tick before = shown.get(i - 1);
      Figure.Tick tick = shown.get(i);
      if (Math.abs(place.applyAsDouble(tick) - place.applyAsDouble(before))
          < (size.applyAsDouble(tick) + size.applyAsDouble(before)) / 2) {
        return true;
      }
    }
    return false;
  }
}
