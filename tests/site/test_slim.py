from war.site.slim import slim_css, slim_page, slim_script


def test_styles_lose_only_comments_and_spare_spaces():
    css = """/* it's a note */
    a :hover, b > c {
      content: "/* ; */  x"; /* another
      one */ width: calc(1px +  2px); mask: url(a/*b.svg), url('c,  d');
    }"""
    assert slim_css(css) == (
        """a :hover,b > c{content:"/* ; */  x";width:calc(1px + 2px);"""
        "mask:url(a/*b.svg),url('c,  d');}"
    )


def test_scripts_lose_only_whole_lines():
    code = (
        '// A `note\n  /** More,\n   * and more. */\n  go("//a"); // Stays.\n\n /* a */ b /* c */\n'
    )
    assert slim_script(code) == 'go("//a"); // Stays.\n/* a */ b /* c */'
    template = "const text = `\n  // Not a comment.\n`;"
    assert slim_script(template) == template


def test_the_page_keeps_a_space_between_tags():
    page = "<!-- a -->\n  <b>A</b>\n    <i>B</i><!-- keep -->"
    assert slim_page(page, keep="<!-- keep -->") == "\n<b>A</b>\n<i>B</i><!-- keep -->"
