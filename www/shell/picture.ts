// The stage as a PNG, for slides.
import { save } from './files.ts';

const SHARPNESS = 2;
const STYLES =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin opacity font-family font-size font-weight text-anchor dominant-baseline paint-order'.split(
    ' ',
  );

/** An SVG drawn as an image cannot see the page's style sheet, so each element takes its styles along. */
async function asImage(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const twin = svg.cloneNode(true) as SVGSVGElement;
  const twins = twin.querySelectorAll<SVGElement>('*');
  svg.querySelectorAll('*').forEach((element, i) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) twins[i]?.style.setProperty(name, style.getPropertyValue(name));
  });
  twin.setAttribute('width', String(svg.clientWidth * SHARPNESS));
  twin.setAttribute('height', String(svg.clientHeight * SHARPNESS));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(twin))}`;
  await image.decode();
  return image;
}

export async function savePicture(name: string): Promise<void> {
  const stage = document.querySelector('.stage');
  const sentence = stage?.querySelector('.sentence');
  const drawing = stage?.querySelector<SVGSVGElement | HTMLCanvasElement>('.drawing > svg, canvas');
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!stage || !sentence || !drawing || !context) return;

  const { color, fontFamily, fontSize } = getComputedStyle(sentence);
  const [margin, { clientWidth: width, clientHeight: height }] = [Number.parseFloat(fontSize), drawing];
  canvas.width = (width + 2 * margin) * SHARPNESS;
  canvas.height = (height + 4 * margin) * SHARPNESS;
  context.scale(SHARPNESS, SHARPNESS);
  context.fillStyle = getComputedStyle(stage).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = color;
  context.font = `${fontSize} ${fontFamily}`;
  context.fillText(sentence.textContent ?? '', margin, 2 * margin, width);
  context.drawImage(
    drawing instanceof HTMLCanvasElement ? drawing : await asImage(drawing),
    margin,
    3 * margin,
    width,
    height,
  );
  canvas.toBlob((png) => png && save(name, png));
}
