core_sources += files(
  'csv.c',
  'document.c',
  'html.c',
  'markdown.c',
  'pages.c',
  'pdf.c',
  'picture.c',
  'save.c',
  'typeset-table.c',
  'typeset.c',
)
