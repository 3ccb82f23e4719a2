import { generate } from "lean-qr";

export function QrCode({ text }: { text: string }) {
  const source = generate(text).toDataURL({ on: [11, 22, 24], off: [255, 255, 255], pad: 3 });
  return <img class="qr" src={source} alt={`QR code of ${text}`} />;
}
