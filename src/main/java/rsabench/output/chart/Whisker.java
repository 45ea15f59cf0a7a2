package rsabench.output.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.DoubleUnaryOperator;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import rsabench.output.document.Figure;

/** An interval. An end that runs off the chart gets an arrowhead in place of its cap. */
final class Whisker extends AbstractXYAnnotation {
  private static final long serialVersionUID = 1L;
  private static final double CAP = 2.5;
  private static final double ARROW = 7;

  private final double at;
  private final transient Figure.Point point;
  private final transient ValueScale scale;
  private final Color colour;

  Whisker(double at, Figure.Point point, ValueScale scale, Color colour) {
    this.at = at;
    this.point = point;
    this.scale = scale;
    this.colour = colour;
  }

  @Override
  public void draw(
      Graphics2D g,
      XYPlot plot,
      Rectangle2D area,
      ValueAxis positions,
      ValueAxis values,
      int layer,
      PlotRenderingInfo info) {
    double across = positions.valueToJava2D(at, area, plot.getDomainAxisEdge());
    AffineTransform turn =
        plot.getOrientation().isHorizontal()
            ? new AffineTransform(0, 1, 1, 0, 0, 0)
            : new AffineTransform();
    DoubleUnaryOperator along =
        value -> values.valueToJava2D(scale.position(value), area, plot.getRangeAxisEdge());
    double middle = along.applyAsDouble(point.value());
    g.setPaint(colour);
    g.setStroke(ChartTheme.THIN);
    for (double bound : new double[] {point.low(), point.high()}) {
      double end = along.applyAsDouble(bound);
      g.draw(turn.createTransformedShape(new Line2D.Double(across, middle, across, end)));
      if (scale.holds(bound)) {
        g.draw(
            turn.createTransformedShape(new Line2D.Double(across - CAP, end, across + CAP, end)));
      } else {
        double base = end + Math.signum(middle - end) * ARROW;
        Path2D head = new Path2D.Double();
        head.moveTo(across, end);
        head.lineTo(across - ARROW / 2, base);
        head.lineTo(across + ARROW / 2, base);
        g.fill(turn.createTransformedShape(head));
      }
    }
  }
}
