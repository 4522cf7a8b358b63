// The stage as a PNG, for slides.

const SHARPNESS = 2;
const STYLES =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin opacity stop-color stop-opacity font-family font-size font-weight text-anchor dominant-baseline paint-order'.split(
    ' ',
  );

/** An SVG drawn as an image cannot see the page's style sheet, so each element takes its styles along. */
async function asImage(svg: SVGSVGElement, bleed: number): Promise<HTMLImageElement> {
  const twin = svg.cloneNode(true) as SVGSVGElement;
  const twins = twin.querySelectorAll<SVGElement>('*');
  svg.querySelectorAll('*').forEach((element, i) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) twins[i]?.style.setProperty(name, style.getPropertyValue(name));
  });
  const [width, height] = [svg.clientWidth + 2 * bleed, svg.clientHeight + 2 * bleed];
  twin.setAttribute('viewBox', `${-bleed} ${-bleed} ${width} ${height}`);
  twin.setAttribute('width', String(width * SHARPNESS));
  twin.setAttribute('height', String(height * SHARPNESS));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(twin))}`;
  await image.decode();
  return image;
}

export async function stagePicture(): Promise<Blob | null> {
  const stage = document.querySelector('.stage');
  const sentence = stage?.querySelector('.sentence');
  // A stage is one drawing, or a canvas with drawings on top.
  const layers = stage?.querySelectorAll<SVGSVGElement | HTMLCanvasElement>('.drawing > svg, .layers > *');
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!stage || !sentence || !layers?.[0] || !context) return null;

  const { color, fontFamily, fontSize } = getComputedStyle(sentence);
  const [margin, { clientWidth: width, clientHeight: height }] = [2 * Number.parseFloat(fontSize), layers[0]];
  canvas.width = (width + 2 * margin) * SHARPNESS;
  canvas.height = (height + 2.5 * margin) * SHARPNESS;
  context.scale(SHARPNESS, SHARPNESS);
  context.fillStyle = getComputedStyle(stage).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = color;
  context.font = `${fontSize} ${fontFamily}`;
  context.fillText(sentence.textContent ?? '', margin, margin, width);
  for (const layer of layers) {
    const isSvg = layer instanceof SVGSVGElement;
    const bleed = isSvg && getComputedStyle(layer).overflow === 'visible' ? margin : 0;
    const image = isSvg ? await asImage(layer, bleed) : layer;
    context.drawImage(image, margin - bleed, 1.8 * margin - bleed, width + 2 * bleed, height + 2 * bleed);
  }
  return new Promise((done) => canvas.toBlob(done));
}
