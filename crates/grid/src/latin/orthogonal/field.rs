//! Complete sets from finite fields: the square of a slope holds `slope * row + column`.

use super::Design;

/// The prime of which a number above 1 is a power, if it is one.
pub fn prime_power(number: usize) -> Option<usize> {
    let prime = (2..=number).find(|&divisor| number.is_multiple_of(divisor))?;
    (prime.pow(number.ilog(prime)) == number).then_some(prime)
}

/// Its elements are polynomials, written as numbers whose digits are their coefficients.
struct Field {
    order: usize,
    prime: usize,
}

impl Field {
    fn sum(&self, mut a: usize, mut b: usize) -> usize {
        let (mut sum, mut unit) = (0, 1);
        while unit < self.order {
            sum += (a + b) % self.prime * unit;
            (a, b, unit) = (a / self.prime, b / self.prime, unit * self.prime);
        }
        sum
    }

    /// Each element times x, where the highest power of x plus one is `carry`.
    fn times_x(&self, carry: usize) -> Vec<usize> {
        let times = |element: usize| {
            let (shifted, top) =
                (element * self.prime % self.order, element * self.prime / self.order);
            (0..top).fold(shifted, |sum, _| self.sum(sum, carry))
        };
        (0..self.order).map(times).collect()
    }

    /// Multiplication by an element whose powers are all the elements but zero.
    fn times_generator(&self) -> Vec<usize> {
        let generates = |times: &Vec<usize>| {
            let powers = std::iter::successors(Some(times[1]), |&power| Some(times[power]));
            powers.take(self.order).position(|power| power == 1) == Some(self.order - 2)
        };
        let mut tables = (1..self.order).map(|carry| self.times_x(carry));
        tables.find(generates).expect("every finite field has a primitive polynomial")
    }
}

/// For a prime power, and a width of at most one more.
pub fn design(order: usize, width: usize) -> Design {
    let field = Field { order, prime: prime_power(order).expect("a prime power") };
    let (times, mut design) = (field.times_generator(), Design::new(order, width));
    for row in 0..order {
        let multiples = std::iter::successors(Some(row), |&multiple| Some(times[multiple]));
        let multiples: Vec<_> = multiples.take(width - 2).collect();
        for column in 0..order {
            design.push(|place| match place {
                0 => row,
                1 => column,
                _ => field.sum(multiples[place - 2], column),
            });
        }
    }
    design
}
