"""The files that the page gives to people, described with no DOM. `war.web.files` saves them."""
