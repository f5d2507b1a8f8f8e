;; The inner loops of vector search, 16 lanes at a time. After a change, run: npx tsx scripts/build/kernels.ts
(module
  (import "host" "memory" (memory 1))

  ;; For each vector, adds up a table's entry for every four of its sign bits, and stores the sum as 16 bits.
  ;; The signs come in groups of 16 vectors: the first byte of each, then the second of each, and so on.
  ;; A table has 16 entries, each below 64, so that the entries for two bytes of signs add up within 8 bits.
  (func (export "sumTables")
    (param $tables i32) (param $tablesEnd i32) (param $signs i32) (param $signsEnd i32) (param $sums i32)
    (local $table i32) (local $nibble v128) (local $first v128) (local $second v128)
    (local $four v128) (local $low v128) (local $high v128)
    (local.set $nibble (i8x16.splat (i32.const 15)))
    (loop $groups
      (local.set $low (i16x8.splat (i32.const 0)))
      (local.set $high (i16x8.splat (i32.const 0)))
      (local.set $table (local.get $tables))
      (loop $columns
        (local.set $first (v128.load (local.get $signs)))
        (local.set $second (v128.load offset=16 (local.get $signs)))
        (local.set $four
          (i8x16.add
            (i8x16.add
              (i8x16.swizzle
                (v128.load (local.get $table))
                (v128.and (local.get $first) (local.get $nibble)))
              (i8x16.swizzle
                (v128.load offset=16 (local.get $table))
                (v128.and (i16x8.shr_u (local.get $first) (i32.const 4)) (local.get $nibble))))
            (i8x16.add
              (i8x16.swizzle
                (v128.load offset=32 (local.get $table))
                (v128.and (local.get $second) (local.get $nibble)))
              (i8x16.swizzle
                (v128.load offset=48 (local.get $table))
                (v128.and (i16x8.shr_u (local.get $second) (i32.const 4)) (local.get $nibble))))))
        (local.set $low (i16x8.add (local.get $low) (i16x8.extend_low_i8x16_u (local.get $four))))
        (local.set $high (i16x8.add (local.get $high) (i16x8.extend_high_i8x16_u (local.get $four))))
        (local.set $signs (i32.add (local.get $signs) (i32.const 32)))
        (local.set $table (i32.add (local.get $table) (i32.const 64)))
        (br_if $columns (i32.lt_u (local.get $table) (local.get $tablesEnd))))
      (v128.store (local.get $sums) (local.get $low))
      (v128.store offset=16 (local.get $sums) (local.get $high))
      (local.set $sums (i32.add (local.get $sums) (i32.const 32)))
      (br_if $groups (i32.lt_u (local.get $signs) (local.get $signsEnd)))))

  ;; Turns each sum into (sum * step - offset) * its scale + base, as a whole number that is held within 16 bits.
  (func (export "scaleSums")
    (param $sums i32) (param $sumsEnd i32) (param $scales i32) (param $step f32) (param $offset f32) (param $base f32)
    (local $four v128)
    (loop $fours
      (local.set $four (f32x4.convert_i32x4_s (v128.load16x4_u (local.get $sums))))
      (local.set $four (f32x4.mul (local.get $four) (f32x4.splat (local.get $step))))
      (local.set $four (f32x4.sub (local.get $four) (f32x4.splat (local.get $offset))))
      (local.set $four (f32x4.mul (local.get $four) (v128.load (local.get $scales))))
      (local.set $four (i32x4.trunc_sat_f32x4_s (f32x4.add (local.get $four) (f32x4.splat (local.get $base)))))
      (v128.store64_lane 0 (local.get $sums) (i16x8.narrow_i32x4_u (local.get $four) (local.get $four)))
      (local.set $sums (i32.add (local.get $sums) (i32.const 8)))
      (local.set $scales (i32.add (local.get $scales) (i32.const 16)))
      (br_if $fours (i32.lt_u (local.get $sums) (local.get $sumsEnd)))))

  ;; The address of the first 16-bit level that reaches the floor. If none does, it is the end or beyond.
  (func (export "nextAtLeast") (param $levels i32) (param $levelsEnd i32) (param $floor i32) (result i32)
    (local $floors v128) (local $reached i32)
    (local.set $floors (i16x8.splat (local.get $floor)))
    (loop $eights
      (local.set $reached (i8x16.bitmask (i16x8.ge_u (v128.load (local.get $levels)) (local.get $floors))))
      (if (local.get $reached) (then (return (i32.add (local.get $levels) (i32.ctz (local.get $reached))))))
      (local.set $levels (i32.add (local.get $levels) (i32.const 16)))
      (br_if $eights (i32.lt_u (local.get $levels) (local.get $levelsEnd))))
    (local.get $levels))

  ;; The dot product of 16-bit weights and signed bytes, of which there is a multiple of eight.
  (func (export "dot") (param $weights i32) (param $bytes i32) (param $bytesEnd i32) (result i32)
    (local $sums v128)
    (loop $eights
      (local.set $sums
        (i32x4.add
          (local.get $sums)
          (i32x4.dot_i16x8_s (v128.load (local.get $weights)) (v128.load8x8_s (local.get $bytes)))))
      (local.set $weights (i32.add (local.get $weights) (i32.const 16)))
      (local.set $bytes (i32.add (local.get $bytes) (i32.const 8)))
      (br_if $eights (i32.lt_u (local.get $bytes) (local.get $bytesEnd))))
    (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $sums)) (i32x4.extract_lane 1 (local.get $sums)))
      (i32.add (i32x4.extract_lane 2 (local.get $sums)) (i32x4.extract_lane 3 (local.get $sums))))))
