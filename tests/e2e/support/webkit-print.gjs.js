// Prints a page to a file with WebKitGTK, whose driver cannot. Takes: URL, selector to wait for, paper, file.
imports.gi.versions.Gtk = "3.0";
imports.gi.versions.WebKit2 = "4.1";
const { GLib, Gtk, WebKit2 } = imports.gi;
const [url, selector, paper, file] = ARGV;

function printToFile(view) {
  const [settings, setup] = [new Gtk.PrintSettings(), new Gtk.PageSetup()];
  settings.set_printer("Print to File");
  settings.set("output-uri", GLib.filename_to_uri(file, null));
  settings.set("output-file-format", "pdf");
  setup.set_paper_size_and_default_margins(Gtk.PaperSize.new({ A4: "iso_a4", Letter: "na_letter" }[paper]));
  const operation = new WebKit2.PrintOperation({ web_view: view, print_settings: settings, page_setup: setup });
  operation.connect("finished", () => Gtk.main_quit());
  operation.print();
  return operation;
}

Gtk.init(null);
const view = new WebKit2.WebView({ web_context: WebKit2.WebContext.new_ephemeral() });
new Gtk.Window({ child: view, default_width: 1000, default_height: 800 }).show_all();

// The page reports through its title. The operation is kept, or it would be collected half done.
const watch = `setInterval(() => document.querySelector(${JSON.stringify(selector)}) && (document.title = "ready"), 100)`;
view.get_user_content_manager().add_script(WebKit2.UserScript.new(watch, 0, 0, null, null));
view.connect("notify::title", () => view.title === "ready" && (view.operation ??= printToFile(view)));
view.load_uri(url);
Gtk.main();
