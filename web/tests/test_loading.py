"""The download, and browsers that lack something."""

import subprocess

from browser import PUZZLE, SITE, BrowserTest, expect


class Loading(BrowserTest):
    def test_the_download_is_at_most_3_mb_with_brotli(self):
        files = [it for it in SITE.rglob("*.*") if it.name != "licences.txt"]
        size = sum(len(subprocess.check_output(["brotli", "--stdout", it])) for it in files)
        print(f"{size:,} bytes ... ", end="", flush=True)
        self.assertLess(size, 3_000_000)

    def test_the_site_asks_only_for_its_own_files_and_can_be_installed(self):
        self.launch()
        asked = []
        self.browser.on("request", lambda request: asked.append(request.url))
        tab = self.open(PUZZLE)
        self.assertIn(self.url, asked)
        own = (self.url, "blob:", "data:")
        self.assertEqual([url for url in asked if not url.startswith(own)], [])
        report = self.browser.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
        self.assertEqual(report["installabilityErrors"], [])

    def test_a_slow_download_shows_its_progress_and_the_limit(self):
        self.launch()
        page = self.browser.new_page()
        network = {"offline": False, "latency": 0, "uploadThroughput": -1}
        session = self.browser.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", network | {"downloadThroughput": 500_000})
        page.goto(self.url)
        expect(page.get_by_role("progressbar")).not_to_have_js_property("position", 0)
        self.assertLess(page.get_by_role("progressbar").evaluate("it => it.position"), 1)
        expect(page.get_by_text("A screen reader cannot read this game")).to_be_visible()

    def test_a_broken_download_can_be_tried_again(self):
        (module,) = self.site.rglob("*.wasm")
        away = module.rename(self.folder / "away")
        tab = self.visit(PUZZLE)
        tab.expect_message("could not be loaded")
        away.rename(module)
        tab.page.get_by_role("button", name="Try again").click()
        self.assertEqual(tab.started().givens(), PUZZLE.replace("0", "."))

    def test_a_browser_without_webgl_is_told(self):
        self.launch("--disable-3d-apis", locale="es")
        self.visit().expect_message("necesita WebGL 2")

    def test_a_browser_without_webassembly_is_told(self):
        self.launch(locale="ja")
        self.browser.add_init_script("delete window.WebAssembly")
        self.visit().expect_message("WebAssembly が必要")
