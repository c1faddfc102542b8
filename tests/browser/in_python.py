"""Runs code in a page's own Python, under any driver."""

RUN_PYTHON = """async ([code, patience]) => {
  const plan = JSON.parse(document.getElementById("boot-plan").textContent);
  const python = await (await import(`./${plan.interpreter}`)).startPython();
  const late = new Promise((_, fail) => setTimeout(fail, patience, Error("No answer")));
  return Promise.race([python.runPythonAsync(code, { globals: python.toPy({}) }), late]);
}"""
