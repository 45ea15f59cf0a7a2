package rsabench.render;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import rsabench.document.Figure;

/** An axis with the ticks that it is given, less those whose labels would collide. */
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
    List<NumberTick> shown = new ArrayList<>();
    double lastPlace = Double.NEGATIVE_INFINITY;
    double lastSize = 0;
    for (Figure.Tick tick : ticks) {
      double place = valueToJava2D(tick.position(), area, edge);
      double size = horizontal ? font.stringWidth(tick.label()) + GAP : font.getAscent();
      if (Math.abs(place - lastPlace) >= (size + lastSize) / 2) {
        shown.add(new NumberTick(tick.position(), tick.label(), anchor, anchor, 0));
        lastPlace = place;
        lastSize = size;
      }
    }
    return shown;
  }
}
