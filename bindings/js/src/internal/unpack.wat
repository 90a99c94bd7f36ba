;; Turns the codes from $to on into bytes, in place. An engine takes longer to warm up a loop in JavaScript than to run this.
;; Memory starts with each code's byte, as 16 bits, at its first letter plus 128 times its second. Half a code has -1.
(module
  (memory (import "unpack" "memory") 1)
  (func (export "decode") (param $to i32) (param $end i32) (local $next i32) (local $code i32) (local $byte i32)
    (local.set $next (local.get $to))
    (loop $each
      (local.set $code (i32.load8_u (local.get $next)))
      (local.set $byte (i32.load16_s (i32.shl (local.get $code) (i32.const 1))))
      (if (i32.lt_s (local.get $byte) (i32.const 0))
        (then
          (local.set $next (i32.add (local.get $next) (i32.const 1)))
          (local.set $code (i32.add (local.get $code) (i32.shl (i32.load8_u (local.get $next)) (i32.const 7))))
          (local.set $byte (i32.load16_s (i32.shl (local.get $code) (i32.const 1))))))
      (i32.store8 (local.get $to) (local.get $byte))
      (local.set $next (i32.add (local.get $next) (i32.const 1)))
      (local.set $to (i32.add (local.get $to) (i32.const 1)))
      (br_if $each (i32.lt_u (local.get $to) (local.get $end))))))
