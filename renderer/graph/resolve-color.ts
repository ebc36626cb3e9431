/** Gives any CSS colour as #rrggbb in the present theme. Canvases and files know neither variables nor themes. */
export function colorResolver(): (color: string) => string {
  const known = new Map<string, string>();
  return (color) => {
    const hex = known.get(color) ?? resolve(color);
    known.set(color, hex);
    return hex;
  };
}

function resolve(color: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = color;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels
    .slice(0, 3)
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;
}
