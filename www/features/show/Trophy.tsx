export function Trophy() {
  return (
    <svg class="trophy" viewBox="0 0 100 110" aria-hidden="true">
      <g stroke="#7a4d0c" stroke-width="1.6" stroke-linejoin="round">
        <path fill="#e3a72f" d="M26 14H5q-1 34 30 38l-2-8Q14 40 13 22h13zM74 14h21q1 34-30 38l2-8q19-4 20-22H74z" />
        <path fill="#e3a72f" d="M44 60h12q-1 18 11 24H33q12-6 11-24z" />
        <path fill="#f7cf55" d="M23 6h54q2 54-27 59Q21 60 23 6z" />
        <path fill="#8e2a1c" d="M28 84h44v16h6v7H22v-7h6z" />
        <path fill="#f7cf55" d="M39 89h22v9H39z" />
        <path fill="#fff6d6" d="M50 18l4.5 9.5 10.5 1.5-7.5 7 2 10.5-9.5-5-9.5 5 2-10.5-7.5-7 10.5-1.5z" />
      </g>
    </svg>
  );
}
