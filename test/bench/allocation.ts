// Needs node --expose-gc.
import { GCProfiler, getHeapStatistics } from "node:v8";

/** The heap's growth, plus whatever the collector freed meanwhile. */
export function bytesAllocated(work) {
  const profiler = new GCProfiler();
  globalThis.gc();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((total, collection) => total + freed(collection), grown);
}
