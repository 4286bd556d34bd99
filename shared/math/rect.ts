export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function contains({ x, y, width, height }: Rect, pointX: number, pointY: number): boolean {
  return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
}
