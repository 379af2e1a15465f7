toolkit_sources += files(
  'aims.c', 'balance.c', 'casting.c', 'figures.c', 'formations.c', 'generate.c', 'likeness.c',
  'outline.c', 'painting.c', 'reliefs.c', 'resume.c', 'shapes.c', 'style.c',
)
