import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import org.apache.iceberg.jdbc.JdbcCatalog;
import org.apache.iceberg.rest.RESTCatalogAdapter;
import org.apache.iceberg.rest.RESTCatalogServlet;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;

/**
 * Serves Iceberg's REST catalog on loopback; Iceberg's own RESTCatalogServer listens on every
 * interface. The arguments are the port, then the JdbcCatalog's properties as NAME=VALUE.
 */
public final class Catalog {
  private Catalog() {}

  public static void main(String[] args) throws Exception {
    Map<String, String> properties = new HashMap<>();
    for (int i = 1; i < args.length; i++) {
      String[] property = args[i].split("=", 2);
      properties.put(property[0], property[1]);
    }
    JdbcCatalog catalog = new JdbcCatalog();
    catalog.initialize("local", properties);

    ServletContextHandler handler = new ServletContextHandler();
    handler.addServlet(new SerialServlet(catalog), "/*");
    Server server = new Server(new InetSocketAddress("127.0.0.1", Integer.parseInt(args[0])));
    // Trino separates the levels of a namespace with %1F, which Jetty refuses by default.
    server
        .getConnectors()[0]
        .getConnectionFactory(HttpConnectionFactory.class)
        .getHttpConfiguration()
        .setUriCompliance(
            UriCompliance.DEFAULT.with("REST", UriCompliance.Violation.SUSPICIOUS_PATH_CHARACTERS));
    handler.getServletHandler().setDecodeAmbiguousURIs(true);
    server.setHandler(handler);
    server.start();
    server.join();
  }

  /**
   * Serves one request at a time. The servlet commits a transaction table by table, so a racing
   * commit could make it drop a table's change, and a reader could see half of it.
   */
  @SuppressWarnings("serial")
  private static final class SerialServlet extends RESTCatalogServlet {
    SerialServlet(JdbcCatalog catalog) {
      super(new RESTCatalogAdapter(catalog));
    }

    @Override
    protected synchronized void execute(ServletRequestContext request, HttpServletResponse response)
        throws IOException {
      super.execute(request, response);
    }
  }
}
